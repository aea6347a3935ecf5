/** speedy-vision's FAST at threshold 20, in the mode that has no frame of delay. Nothing if it is not installed. */
export async function speedyFast(source) {
  const { Speedy } = globalThis;
  if (!Speedy?.isSupported()) return undefined;
  Speedy.Settings.gpuPollingMode = 'asap';
  const nodes = [
    Object.assign(Speedy.Image.Source(), { media: await Speedy.load(source, {}, false) }),
    Speedy.Filter.Greyscale(),
    Object.assign(Speedy.Keypoint.Detector.FAST(), { threshold: 20, capacity: 8192 }),
    Speedy.Keypoint.Sink(),
  ];
  nodes.slice(1).forEach((node, i) => nodes[i].output().connectTo(node.input()));
  const pipeline = Speedy.Pipeline().init(...nodes);
  return { run: async () => (await pipeline.run()).keypoints.length, release: () => pipeline.release() };
}
