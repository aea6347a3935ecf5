// A video's grey comes from its luma plane.
import { describe, expect, test } from 'vitest';
import { usePair } from '../runtime/worker/use-pair.mjs';
import { ENGINES } from '../support/engines.mjs';
import { CROPPED, TURNS, withKit } from './frame-kit.mjs';

describe.each(ENGINES)('%s', (engine) => {
  const run = withKit(usePair(engine));

  test('range, format and visible rectangle are respected on every back end, with no canvas once proven', async () => {
    const cases = [{}, { fullRange: true }, { format: 'NV12' }, CROPPED];
    const drawings = await run(async ({ local, remote, makeFrame, countDrawings }, cases) => {
      const others = await Promise.all(['wasm', 'webgl2'].map((backend) => Kit.visionOn(backend)));
      for (const vision of [local, remote, ...others]) {
        for (const { frame } of cases.map(makeFrame)) await vision.gray(frame).finally(() => frame.close());
      }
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

  test('a copyTo that fails is given up for drawing, for videos and for canvases', async () => {
    const attempts = await run(async ({ local, loadVideo, driftOf }) => {
      Kit.slowCanvasClock();
      let attempts = 0;
      VideoFrame.prototype.copyTo = () => (
        attempts++,
        Promise.reject(new DOMException('No', 'NotSupportedError'))
      );
      const video = await loadVideo('street-640x480');
      for (let i = 0; i < 5; i++)
        Kit.assert((await driftOf(local, video)) < 0.5, 'it should be the drawn picture');
      for (let seed = 0; seed < 12; seed++) {
        const scene = Kit.scene(40, 30, seed);
        Kit.assertSame(await local.gray(Kit.toCanvas(scene)), await local.gray(scene));
      }
      return attempts;
    });
    // Once each: for a video's luma, for its colour, and for a canvas.
    expect(attempts).toBe(3);
  });
});
