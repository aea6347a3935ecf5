// A video's grey comes from its luma plane.
import { describe, expect, test } from 'vitest';
import { usePair } from '../runtime/worker/use-pair.mjs';
import { ENGINES } from '../support/engines.mjs';

/** Runs in a page. `makeFrame` gives a frame of known luma, and the grey that it should be seen as. */
function frameKit() {
  const [codedWidth, codedHeight] = [40, 28];
  function makeFrame({ format = 'I420', fullRange = false, ...init } = {}) {
    const luma = Uint8Array.from({ length: codedWidth * codedHeight }, (_, i) => (i * 7 + (i >> 5)) % 256);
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

  async function loadVideo(name) {
    const video = Object.assign(document.createElement('video'), {
      muted: true,
      src: `/test/fixtures/${name}.webm`,
    });
    await Kit.once(video, 'loadeddata');
    return video;
  }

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
      counter.count++;
      return drawImage.apply(this, args);
    };
    return counter;
  }
  return { makeFrame, loadVideo, driftOf, countDrawings };
}

const withKit =
  (browser) =>
  (work, ...args) =>
    browser.run(`(pair, ...args) => (${work})({ ...pair, ...(${frameKit})() }, ...args)`, ...args);

const CROPPED = { visibleRect: { x: 6, y: 4, width: 30, height: 18 } };

describe.each(ENGINES)('%s', (engine) => {
  const run = withKit(usePair(engine));

  test('range, format and visible rectangle are respected on every back end, with no canvas', async () => {
    const cases = [{}, { fullRange: true }, { format: 'NV12' }, CROPPED];
    const drawings = await run(async ({ local, remote, makeFrame, countDrawings }, cases) => {
      const others = await Promise.all(
        ['wasm', 'webgl2'].map((backend) => Ocellus.createVision({ backend })),
      );
      const drawings = countDrawings();
      const options = { region: { x: 3, y: 5, width: 21, height: 9 } };
      for (const init of cases) {
        for (const vision of [local, remote, ...others]) {
          const { frame, gray } = makeFrame(init);
          const pending = [vision.gray(frame), vision.gray(frame, options)];
          frame.close();
          Kit.assertSame(
            await Promise.all(pending),
            [gray, await local.gray(gray, options)],
            0,
            JSON.stringify(init),
          );
        }
      }
      return drawings.count;
    }, cases);
    expect(drawings).toBe(0);
  });

  test('a video is within two levels of its drawn picture on average, and the same in the worker', async () => {
    const drifts = await run(async ({ local, remote, loadVideo, driftOf }) => {
      const drifts = [];
      for (const name of ['street-640x480', 'anamorphic']) {
        const video = await loadVideo(name);
        drifts.push(await driftOf(local, video));
        Kit.assertSame(await remote.gray(video), await local.gray(video));
      }
      return drifts;
    });
    expect(Math.max(...drifts)).toBeLessThan(2);
  });

  test('a cropped frame is read in colour as it is displayed', () =>
    run(async ({ local, makeFrame }, init) => {
      const { frame, gray } = makeFrame(init);
      Kit.assertSame(await local.gray(await local.read(frame)), gray, 3);
      frame.close();
    }, CROPPED));
});

describe('chromium alone', () => {
  const run = withKit(usePair('chromium'));
  const TURNS = [0, 90, 180, 270].flatMap((rotation) =>
    [false, true].map((flip) => ({ rotation, flip, ...CROPPED })),
  );

  test('every rotation and mirror is applied as the browser draws it, in every format', () =>
    run(
      async ({ local, remote, makeFrame }, cases) => {
        for (const init of cases) {
          const { frame, gray } = makeFrame(init);
          for (const vision of [local, remote])
            Kit.assertSame(await vision.gray(frame), gray, 0, JSON.stringify(init));
          Kit.assertSame(await local.gray(await local.read(frame)), gray, 3, JSON.stringify(init));
          frame.close();
        }
      },
      [...TURNS, { format: 'I422' }, { format: 'I444' }],
    ));

  test('a browser that draws frames unrotated and whole gives the same colours', () =>
    run(async ({ local, makeFrame }, cases) => {
      const whole = makeFrame().frame;
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (frame, ...place) {
        // The library's own test frame is drawn whole too: its left half is black.
        if (frame.format === 'RGBX') return this.fillRect(0, 0, 2, 4);
        return drawImage.call(this, whole, ...place);
      };
      for (const init of cases) {
        const { frame, gray } = makeFrame(init);
        Kit.assertSame(await local.gray(await local.read(frame)), gray, 3, JSON.stringify(init));
        frame.close();
      }
    }, TURNS));

  test('a playing video is not drawn', async () => {
    const drawings = await run(async ({ local, remote, loadVideo, countDrawings }) => {
      const video = Object.assign(await loadVideo('street-640x480'), { playbackRate: 0.1 });
      await video.play();
      while (video.currentTime === 0) await Kit.once(video, 'timeupdate');
      for (const vision of [local, remote]) await vision.fast(video);
      const drawings = countDrawings();
      for (const vision of [local, remote, local])
        Kit.assert((await vision.fast(video)).count > 100, 'it should have corners');
      return drawings.count;
    });
    expect(drawings).toBe(0);
  });

  test("where a frame does not tell its video's rotation, a thumbnail does", async () => {
    const drift = await run(async ({ local, loadVideo, driftOf }) => {
      const video = await loadVideo('street-640x480');
      delete VideoFrame.prototype.rotation;
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (image, x, y, width, height) {
        this.setTransform(-1, 0, 0, -1, width, height);
        drawImage.call(this, image, x, y, width, height);
        this.resetTransform();
      };
      return Math.max(await driftOf(local, video), await driftOf(local, video));
    });
    expect(drift).toBeLessThan(2);
  });

  test('a copyTo that fails is given up for drawing, for videos and for canvases', async () => {
    const attempts = await run(async ({ local, loadVideo, driftOf }) => {
      Kit.slowCanvasClock();
      let attempts = 0;
      VideoFrame.prototype.copyTo = () => (
        attempts++,
        Promise.reject(new DOMException('No', 'NotSupportedError'))
      );
      const video = await loadVideo('street-640x480');
      for (let i = 0; i < 2; i++)
        Kit.assert((await driftOf(local, video)) < 0.5, 'it should be the drawn picture');
      for (let seed = 0; seed < 12; seed++) {
        const scene = Kit.scene(40, 30, seed);
        Kit.assertSame(await local.gray(Kit.toCanvas(scene)), await local.gray(scene));
      }
      return attempts;
    });
    expect(attempts).toBe(2);
  });
});
