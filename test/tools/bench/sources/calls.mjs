// Every public call, as a program would make it. `prepare` gets the instance and the photo's pixels, and gives
// `(source) => result`. Runs in pages.

const call = (name, ...rest) => ({ prepare: (vision) => (source) => vision[name](source, ...rest) });

const detect = (model) => ({
  prepare: (vision) => (source) => vision.detect(source, Ocellus.models[model]),
});

const update = (create) => ({
  hasState: true,
  async prepare(vision, photo) {
    const tracker = await create(vision, photo);
    return (source) => tracker.update(source);
  },
});

/** For a call that takes no source: it has a figure for raw pixels alone. */
const sourceless = (prepare) => ({ prepare, takesSource: false });

const middleOf = ({ width, height }) => ({
  x: width / 4,
  y: height / 4,
  width: width / 2,
  height: height / 2,
});
const targetOf = (vision, photo) => vision.read(photo, { region: middleOf(photo), maxSide: 400 });
const pointsOf = (vision, photo) => vision.goodFeatures(photo, { maxCorners: 300 });
const edgesOf = (source) => Ocellus.canny(Ocellus.gaussianBlur(source), { low: 100, high: 250 });
const SMALL = { maxSide: 640 };

export const CALLS = {
  read: call('read'),
  'read-640': call('read', SMALL),
  gray: call('gray'),
  'gray-640': call('gray', SMALL),
  resize: call('resize', { width: 320, height: 240 }),
  equalize: call('equalize'),
  pyramid: call('pyramid'),
  measure: call('measure'),
  fast: call('fast', { threshold: 20 }),
  goodFeatures: call('goodFeatures'),
  orb: call('orb'),
  hog: call('hog'),
  harris: {
    async prepare(vision, photo) {
      const points = await pointsOf(vision, photo);
      return (source) => vision.harris(source, points);
    },
  },
  flow: {
    async prepare(vision, photo) {
      const [previous, points] = [await vision.gray(photo), await pointsOf(vision, photo)];
      return (source) => vision.flow(previous, source, points);
    },
  },
  match: sourceless(async (vision, photo) => {
    const features = await vision.orb(photo);
    return () => vision.match(features, features);
  }),
  findTransform: sourceless(async (vision, photo) => {
    const points = await pointsOf(vision, photo);
    return () => vision.findTransform(points, points);
  }),
  warp: {
    prepare:
      (vision, { width, height }) =>
      (source) =>
        vision.warp(source, [0.98, 0.1, 0, -0.1, 0.98, 0, 0, 0, 1], { width, height }),
  },
  findContours: { prepare: (vision) => (source) => vision.findContours(edgesOf(source)) },
  connectedComponents: {
    prepare: (vision) => (source) => vision.connectedComponents(Ocellus.threshold(source)),
  },
  houghLines: { prepare: (vision) => (source) => vision.houghLines(edgesOf(source)) },
  houghCircles: call('houghCircles', SMALL),
  matchTemplate: {
    async prepare(vision, photo) {
      const template = await vision.gray(photo, {
        region: { x: photo.width / 2, y: photo.height / 2, width: 64, height: 64 },
      });
      return (source) => vision.matchTemplate(source, template);
    },
  },
  'detect-face': detect('face'),
  'detect-faceHaar': detect('faceHaar'),
  'detect-people': detect('people'),
  findPage: call('findPage'),
  scan: call('scan'),
  binarize: call('binarize'),
  align: {
    async prepare(vision, photo) {
      const reference = await targetOf(vision, photo);
      return (source) => vision.align(source, reference);
    },
  },
  prepareTarget: call('prepareTarget'),
  'createTracker-update': update(async (vision, photo) =>
    vision.createTracker(await targetOf(vision, photo)),
  ),
  'createMultiTracker-update': update(async (vision, photo) =>
    vision.createMultiTracker([await targetOf(vision, photo)]),
  ),
  'createObjectTracker-update': update((vision) => vision.createObjectTracker(Ocellus.models.face)),
  'createPageTracker-update': update((vision) => vision.createPageTracker()),
  trainDetector: {
    prepare(vision, { width, height }) {
      const boxes = [{ x: 0.4 * width, y: 0.3 * height, width: 0.2 * width, height: 0.2 * width }];
      return (source) => vision.trainDetector([{ source, boxes }]);
    },
  },
};

/** The calls that stand for the rest: one for each way in which a source is read. */
export const QUICK_CALLS = [
  'read',
  'read-640',
  'gray',
  'gray-640',
  'fast',
  'detect-face',
  'findPage',
  'scan',
];

/** The methods of an instance that the table lacks. */
export function untimedCallsOf(vision) {
  const timed = ['stats', 'dispose', ...Object.keys(CALLS).map((name) => name.split('-')[0])];
  return Object.keys(vision).filter((name) => !timed.includes(name));
}
