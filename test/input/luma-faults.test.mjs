// A luma plane is believed only once it has matched the drawn frame. WebKit's faults are shown with mocks.
import { describe, expect, test } from 'vitest';
import { usePair } from '../runtime/worker/use-pair.mjs';
import { TURNS, withKit } from './frame-kit.mjs';

const run = withKit(usePair('chromium'));

/** Runs in a page. From then on, `spoil` changes the bytes that `copyTo` gives. */
function spoilCopies(spoil) {
  const { copyTo } = VideoFrame.prototype;
  VideoFrame.prototype.copyTo = async function (target, ...rest) {
    const layout = await copyTo.call(this, target, ...rest);
    if (this.format === 'I420') spoil(target);
    return layout;
  };
}

const SPOILERS = {
  zeros: (bytes) => bytes.fill(0),
  'limited black': (bytes) => bytes.fill(16),
  'ten bits a sample': (bytes) =>
    bytes.set(bytes.map((_, i) => (i % 2 ? bytes[i >> 1] >> 6 : bytes[i >> 1] << 2))),
};

describe('a plane that is not the picture', () => {
  test.each(Object.keys(SPOILERS))('%s: the frame is drawn instead', (name) =>
    run(`async ({ local, loadVideo, makeFrame, driftOf }) => {
      (${spoilCopies})(${SPOILERS[name]});
      const video = await loadVideo('street-640x480');
      for (let i = 0; i < 2; i++) {
        Kit.assertSame(await driftOf(local, video), 0);
        const { frame, gray } = makeFrame();
        Kit.assertSame(await local.gray(frame), gray, 3);
        const region = { x: 3, y: 5, width: 21, height: 9 };
        Kit.assertSame(await local.gray(frame, { region }), await local.gray(gray, { region }), 3);
        frame.close();
      }
    }`),
  );

  test('a black or mid-grey frame proves nothing about those that follow', () =>
    run(`async ({ local, makeFrame }) => {
      for (const level of [16, 113]) await local.gray(makeFrame({ level }).frame);
      (${spoilCopies})(${SPOILERS['ten bits a sample']});
      const { frame, gray } = makeFrame();
      Kit.assertSame(await local.gray(frame), gray, 3);
    }`));

  test('a buffer that turns black later is noticed, and the plane is used again when it recovers', async () => {
    const drifts = await run(`async ({ local, loadVideo, makeFrame, driftOf }) => {
      let isBlack = false;
      (${spoilCopies})((bytes) => isBlack && bytes.fill(16));
      const video = await loadVideo('street-640x480');
      const drifts = [];
      for (isBlack of [false, true, true, false]) {
        drifts.push(await driftOf(local, video));
        const { frame, gray } = makeFrame();
        Kit.assertSame(await local.gray(frame), gray, isBlack ? 3 : 0);
      }
      return drifts;
    }`);
    expect(drifts[0]).toBeGreaterThan(0);
    expect(drifts).toEqual([drifts[0], 0, 0, drifts[0]]);
  });

  test('a video that is moved on at once still gives the frame of the call', () =>
    run(`async ({ local, loadVideo }) => {
      const video = await loadVideo('street-640x480');
      const gray = await local.gray(video);
      (${spoilCopies})(${SPOILERS.zeros});
      const pending = local.gray(video);
      video.currentTime = 0.8;
      const { data } = await pending;
      const drift = data.reduce((sum, level, i) => sum + Math.abs(level - gray.data[i]), 0) / data.length;
      Kit.assert(drift < 2, 'it should be the first frame');
    }`));
});

test('a range that is reported wrongly is taken from the drawing', () =>
  run(async ({ local, loadVideo, makeFrame, driftOf }) => {
    const { get } = Object.getOwnPropertyDescriptor(VideoColorSpace.prototype, 'fullRange');
    Object.defineProperty(VideoColorSpace.prototype, 'fullRange', {
      get() {
        return !get.call(this);
      },
    });
    const video = await loadVideo('street-640x480');
    for (const fullRange of [false, true, false, true]) {
      const { frame, gray } = makeFrame({ fullRange });
      Kit.assertSame(await local.gray(frame), gray);
      Kit.assert((await driftOf(local, video)) < 2, 'the video should have its own range');
    }
  }));

describe('where frames do not tell their rotation', () => {
  test("a file's is found once", async () => {
    const [drift, drawings] = await run(
      async ({ local, loadVideo, driftOf, hideRotation, countDrawings }) => {
        const video = await loadVideo('street-640x480');
        hideRotation(() => true);
        const drift = Math.max(await driftOf(local, video), await driftOf(local, video));
        const drawings = countDrawings();
        await local.gray(video);
        return [drift, drawings.count];
      },
    );
    expect(drift).toBeLessThan(2);
    expect(drawings).toBe(0);
  });

  test('a stream that turns upside down with no event is right from that frame on', async () => {
    const calls = await run(async ({ local, remote, loadVideo, hideRotation, countDrawings }) => {
      const video = await loadVideo('street-640x480');
      Object.defineProperty(video, 'srcObject', { value: new MediaStream() });
      const upright = await local.gray(video);
      let isTurned;
      hideRotation(() => isTurned);
      const drawings = countDrawings();
      const calls = [];
      for (isTurned of [false, false, true, true, false]) {
        const before = drawings.count;
        const expected = { ...upright, data: isTurned ? upright.data.toReversed() : upright.data };
        for (const vision of [local, remote]) Kit.assertSame(await vision.gray(video), expected);
        calls.push(drawings.count > before ? 'drawn' : 'believed');
      }
      return calls;
    });
    expect(calls).toEqual(['drawn', 'believed', 'drawn', 'believed', 'drawn']);
  });

  test("each of the caller's frames is seen as it is drawn", () =>
    run(async ({ local, makeFrame, hideRotation }, turns) => {
      hideRotation();
      for (const init of [...turns, ...turns.toReversed()]) {
        const { frame, gray } = makeFrame(init);
        const pending = local.gray(frame);
        frame.close();
        Kit.assertSame(await pending, gray, 0, JSON.stringify(init));
      }
    }, TURNS));
});
