// A video's colour is copied with no canvas, where that gives the bytes of a drawing.
import { expect, test } from 'vitest';
import { usePair } from '../runtime/worker/use-pair.mjs';
import { CROPPED, withKit } from './frame-kit.mjs';

const run = withKit(usePair('chromium'));

/** Runs in a page. Reads a source often enough for both ways to be timed, and counts the drawings of one more call. */
async function drawingsOnceTimed(vision, source, drawings, options) {
  const first = await vision.read(source, options);
  for (let i = 0; i < 12; i++) Kit.assertSame(await vision.read(source, options), first);
  const before = drawings.count;
  Kit.assertSame(await vision.read(source, options), first);
  return drawings.count - before;
}

const withSlowCanvas = (work, ...args) =>
  run(
    `(kit, ...args) => {
      Kit.slowCanvasClock();
      const drawings = kit.countDrawings();
      const onceTimed = (source, options) => (${drawingsOnceTimed})(kit.local, source, drawings, options);
      return (${work})({ ...kit, onceTimed }, ...args);
    }`,
    ...args,
  );

test('a frame that is stored as it is shown is copied, and any other is drawn', async () => {
  const drawings = await withSlowCanvas(async ({ local, makeFrame, onceTimed }, cropped) => {
    const drawings = [await onceTimed(makeFrame().frame, { region: { x: 3, y: 5, width: 21, height: 9 } })];
    for (const init of [
      {},
      cropped,
      { rotation: 180 },
      { flip: true },
      { displayWidth: 80, displayHeight: 28 },
    ])
      drawings.push(await onceTimed(makeFrame(init).frame));

    // A result is not the buffer of the next copy, and the frame may be closed at once.
    const { frame, gray } = makeFrame();
    const pending = local.read(frame);
    frame.close();
    const kept = await pending;
    await local.read(makeFrame({ level: 200 }).frame);
    Kit.assertSame(await local.gray(kept), gray, 3);
    return drawings;
  }, CROPPED);
  expect(drawings).toEqual([0, 0, 0, 1, 1, 1]);
});

test('jobs and filters give the answers of the drawn frame', () =>
  withSlowCanvas(async ({ local, loadVideo, onceTimed }) => {
    const video = await loadVideo('anamorphic');
    const street = await loadVideo('street-640x480');
    const calls = [
      (source) => local.detect(source, Ocellus.models.face),
      (source) => local.scan(source, { maxSide: 60 }),
      (source) => local.read(Ocellus.invert(source), { maxSide: 60 }),
    ];
    Kit.assertSame(await onceTimed(street), 0);
    for (const source of [street, video]) {
      const drawn = await local.read(source);
      for (const call of calls) Kit.assertSame(await call(source), await call(drawn));
    }
  }));

test.each([
  ['is one level off', (bytes) => (bytes[401] ^= 1)],
  ['fails', () => Kit.assert(false, 'refused')],
])('a copy that %s is given up', async (_, spoil) => {
  const copies = await withSlowCanvas(`async ({ makeFrame, onceTimed }) => {
    const { copyTo } = VideoFrame.prototype;
    let copies = 0;
    VideoFrame.prototype.copyTo = function (target, options) {
      copies++;
      return copyTo.call(this, target, options).then(() => (${spoil})(target));
    };
    await onceTimed(makeFrame().frame);
    return copies;
  }`);
  expect(copies).toBe(1);
});
