// Video frames of known luma, and mocks of how browsers treat them.

/** Runs in a page. `makeFrame` gives a frame of known luma, and the grey that it should be seen as. */
function frameKit() {
  const [codedWidth, codedHeight] = [40, 28];
  function makeFrame({ format = 'I420', fullRange = false, level, ...init } = {}) {
    const luma = Uint8Array.from(
      { length: codedWidth * codedHeight },
      (_, i) => level ?? (i * 7 + (i >> 5)) % 256,
    );
    const data = new Uint8Array(luma.length * { I420: 1.5, NV12: 1.5, I422: 2, I444: 3 }[format]).fill(128);
    data.set(luma);
    const colorSpace = { fullRange, matrix: 'bt709', primaries: 'bt709', transfer: 'bt709' };
    const whole = new VideoFrame(data, { format, codedWidth, codedHeight, timestamp: 0, colorSpace });
    const frame = new VideoFrame(whole, init);
    whole.close();

    const {
      x: left,
      y: top,
      width,
      height,
    } = init.visibleRect ?? { x: 0, y: 0, width: codedWidth, height: codedHeight };
    const stretch = (v) => (fullRange ? v : Math.min(Math.max(Math.round(((v - 16) * 255) / 219), 0), 255));
    let rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => stretch(luma[(top + y) * codedWidth + left + x])),
    );
    for (let turned = 0; turned < (init.rotation ?? 0); turned += 90)
      rows = rows[0].map((_, x) => rows.map((row) => row[x]).reverse());
    if (init.flip) rows = rows.map((row) => row.reverse());
    return {
      frame,
      gray: { data: Uint8Array.from(rows.flat()), width: rows[0].length, height: rows.length },
    };
  }

  const loadVideo = (name) => Kit.loadVideo(`/test/fixtures/${name}.webm`);

  /** The mean difference between a source's grey and that of its drawn picture. */
  async function driftOf(vision, source) {
    const [direct, drawn] = [await vision.gray(source), await vision.gray(await vision.read(source))];
    Kit.assertSame([direct.width, direct.height], [drawn.width, drawn.height]);
    Kit.assert(new Set(drawn.data).size > 100, 'the video should show a picture');
    return (
      direct.data.reduce((sum, value, i) => sum + Math.abs(value - drawn.data[i]), 0) / direct.data.length
    );
  }

  function countDrawings() {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    const counter = { count: 0 };
    CanvasRenderingContext2D.prototype.drawImage = function (...args) {
      // A thumbnail does not count.
      if (this.canvas.width !== 24) counter.count++;
      return drawImage.apply(this, args);
    };
    return counter;
  }

  /** As WebKit: frames have no `rotation`, and an element is drawn upside down while `isTurned()`. */
  function hideRotation(isTurned = () => false) {
    delete VideoFrame.prototype.rotation;
    delete VideoFrame.prototype.flip;
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, width, height) {
      this.save();
      if (image instanceof HTMLVideoElement && isTurned()) this.setTransform(-1, 0, 0, -1, width, height);
      drawImage.call(this, image, x, y, width, height);
      this.restore();
    };
  }
  return { makeFrame, loadVideo, driftOf, countDrawings, hideRotation };
}

export const withKit =
  (browser) =>
  (work, ...args) =>
    browser.run(`(pair, ...args) => (${work})({ ...pair, ...(${frameKit})() }, ...args)`, ...args);

export const CROPPED = { visibleRect: { x: 6, y: 4, width: 30, height: 18 } };

export const TURNS = [0, 90, 180, 270].flatMap((rotation) =>
  [false, true].map((flip) => ({ rotation, flip, ...CROPPED })),
);
