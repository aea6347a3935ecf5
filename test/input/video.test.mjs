import { describe, expect, test } from 'vitest';
import { BACKENDS } from '../support/backends.mjs';
import { ENGINES } from '../support/engines.mjs';
import { useKit } from '../support/use-kit.mjs';

const browser = useKit('chromium');

test('a video with non-square pixels has its displayed size, and the same grey on every back end', async () => {
  const size = await browser.run(async (backends) => {
    const video = Object.assign(document.createElement('video'), { muted: true, width: 10, hidden: true });
    video.src = '/test/fixtures/anamorphic.webm';
    await Kit.once(video, 'loadeddata');
    const instances = await Promise.all(backends.map((backend) => Kit.visionOn(backend)));
    const shown = await instances[0].gray(video);
    Kit.assert(new Set(shown.data).size > 100, 'the video should show a picture');
    const frame = new VideoFrame(video);
    const region = { x: 31, y: 17, width: 90, height: 50 };
    for (const vision of instances) {
      await Kit.assertSeenAs(vision, [video, frame], shown, Kit.operationsOf('webgl2'));
      Kit.assertSame(await vision.gray(video, { region }), await vision.gray(shown, { region }));
    }
    const { read, warp } = Kit.EVERY_OPERATION;
    await Kit.assertSeenAs(instances[0], video, await instances[0].read(frame), { read, warp });
    frame.close();
    return [shown.width, shown.height];
  }, BACKENDS);
  // It is stored as 96×144.
  expect(size).toEqual([192, 144]);
});

test.each(BACKENDS)("a VideoFrame's rotation is applied, and it may be closed at once, on %s", (backend) =>
  browser.run(async (backend) => {
    const vision = await Kit.visionOn(backend);
    const pixels = Kit.scene(64, 48);
    const { data } = await vision.gray(pixels);
    const turned = data.map((_, i) => data[(47 - (i % 48)) * 64 + Math.floor(i / 48)]);

    const layout = { format: 'RGBX', codedWidth: 64, codedHeight: 48, timestamp: 0 };
    const frame = new VideoFrame(pixels.data, { ...layout, rotation: 90 });
    const pending = [vision.gray(frame), vision.gray(frame)];
    frame.close();
    for (const gray of await Promise.all(pending))
      Kit.assertSame(gray, { data: turned, width: 48, height: 64 });
    Kit.assert(
      /closed/.test((await Kit.failure(vision.gray(frame))).message),
      'a closed frame should be named',
    );
  }, backend),
);

test.each(BACKENDS)('the frame size may change on any call on %s', (backend) =>
  browser.run(async (backend) => {
    const vision = await Kit.visionOn(backend);
    const canvas = document.createElement('canvas');
    const operations = backend === 'webgl2' ? Kit.WITH_SHADERS : Kit.operationsOf(backend);
    for (const [width, height] of [
      [136, 200],
      [200, 136],
      [70, 130],
      [136, 200],
    ]) {
      const pixels = Kit.scene(width, height);
      const fresh = await Ocellus.createVision();
      const results = await Kit.results(vision, Kit.toCanvas(pixels, canvas), Ocellus.models, operations);
      Kit.assertSame(
        results,
        await Kit.results(fresh, pixels, Ocellus.models, operations),
        Kit.FLOAT_TOLERANCE,
      );
    }
  }, backend),
);

test('a video that is seeking, as it does when it loops, is awaited', () =>
  browser.run(async () => {
    const video = await Kit.loadVideo('/test/fixtures/street-640x480.webm');
    const vision = await Ocellus.createVision();
    const first = await vision.gray(video);
    video.currentTime = 0.5;
    const later = await vision.gray(video);
    Kit.assert(
      later.data.some((value, i) => value !== first.data[i]),
      'the picture should have moved',
    );
    Kit.assertSame(later, await vision.gray(video));
  }));

test('a playing video that has a frame is read at once, though it claims to be seeking', () =>
  browser.run(async () => {
    const video = Object.assign(document.createElement('video'), { muted: true });
    video.src = '/test/fixtures/street-640x480.webm';
    await video.play();
    await Kit.once(video, 'timeupdate');
    Object.defineProperty(video, 'seeking', { value: true });
    const vision = await Ocellus.createVision();
    // A call that had to wait would be aborted. One that is merely slow is not, on a clock that stands still.
    performance.now = () => 0;
    const controller = new AbortController();
    const pending = vision.read(video, { signal: controller.signal });
    controller.abort();
    Kit.assertSame([(await pending).width, (await vision.gray(video)).width], [640, 640]);
  }));

test('a video that has its size, but draws nothing, has no frame yet', async () => {
  const { message } = await browser.run(async () => {
    const video = Object.assign(document.createElement('video'), {
      src: '/test/fixtures/street-640x480.webm',
    });
    await Kit.once(video, 'loadedmetadata');
    Object.defineProperty(video, 'readyState', { value: video.HAVE_METADATA });
    CanvasRenderingContext2D.prototype.drawImage = () => {};
    return Kit.failure((await Ocellus.createVision()).gray(video));
  });
  expect(message).toMatch(/no frame yet/);
});

describe.each(ENGINES)('%s', (engine) => {
  const browser = useKit(engine);

  test("a video that has never played has its picture as soon as it says 'loadeddata'", () =>
    browser.run(async () => {
      const vision = await Ocellus.createVision();
      const video = await Kit.loadVideo('/test/fixtures/street-640x480.webm');
      Kit.assert(new Set((await vision.gray(video)).data).size > 100, 'the video should show a picture');
    }));

  test('the first requestVideoFrameCallback has its frame, though readyState may lag behind it', () =>
    browser.run(async () => {
      const vision = await Ocellus.createVision();
      for (const lags of [false, false, false, true]) {
        const video = document.body.appendChild(
          Object.assign(document.createElement('video'), { muted: true }),
        );
        const firstCalls = new Promise((resolve) =>
          video.requestVideoFrameCallback(() => {
            if (lags) Object.defineProperty(video, 'readyState', { value: video.HAVE_METADATA });
            resolve(Promise.all([vision.gray(video), vision.read(video)]));
          }),
        );
        video.src = '/test/fixtures/street-640x480.webm';
        await video.play();
        for (const { data } of await firstCalls)
          Kit.assert(new Set(data).size > 100, 'it should show a picture');
        video.remove();
      }
    }));

  test.each(['wasm-simd', 'wasm'])(
    'a stream gives the same answers whichever way it is read, on %s',
    async (backend) => {
      const copies = await browser.run(async (backend) => {
        // On this clock getImageData is slow, so the stream moves to VideoFrames.
        Kit.slowCanvasClock();
        let copies = 0;
        const { copyTo } = VideoFrame.prototype;
        VideoFrame.prototype.copyTo = function (...args) {
          copies++;
          return copyTo.apply(this, args);
        };

        const vision = await Kit.visionOn(backend);
        const canvas = document.createElement('canvas');
        for (let seed = 0; seed < 8; seed++) {
          const pixels = Kit.makeSource({ width: 97, height: 135, channels: 4, seed });
          const pending = vision.gray(Kit.toCanvas(pixels, canvas));
          canvas.width = 1;
          Kit.assertSame(await pending, await vision.gray(pixels));
        }
        await Kit.assertSeenAs(vision, Kit.toCanvas(Kit.scene(), canvas), Kit.scene());
        return copies;
      }, backend);
      expect(copies).toBeGreaterThan(10);
    },
  );
});
