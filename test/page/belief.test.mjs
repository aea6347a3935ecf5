// The page tracker weighs the evidence of many frames.
import { describe, expect, test } from 'vitest';
import { believed, evidenceOf } from '../../ts/ops/page/belief';
import { withKit } from '../input/frame-kit.mjs';
import { usePair } from '../runtime/worker/use-pair.mjs';

/** For each frame's confidence in a square of this side, whether a page is reported. */
function shownAt(confidences, side = 300) {
  const corners = [
    [0, 0],
    [side, 0],
    [side, side],
    [0, side],
  ];
  let belief;
  return confidences.map((confidence) => {
    belief = believed(belief, evidenceOf({ corners, confidence }, { width: 640, height: 480 }));
    return belief?.isShown ? 1 : 0;
  });
}

test.each([
  ['a clear page is reported at once', [0.7], [1]],
  ['a doubtful one once frames agree', [0.4, 0.4, 0.4], [0, 0, 1]],
  ['one lucky frame is not enough', [0.45, 0.1, 0.45, 0.1], [0, 0, 0, 0]],
  ['one clear frame is outweighed before it can be steady', [0.9, 0.1, 0.1, 0.1, 0.1], [1, 1, 1, 0, 0]],
  ['a page outlasts a glint', [0.99, 0.99, 0.05, 0.05, 0.05, 0.4], [1, 1, 1, 1, 1, 1]],
])('%s', (_, confidences, shown) => expect(shownAt(confidences)).toEqual(shown));

test('a page that was in view for long is given up as soon as any', () =>
  expect(shownAt([...Array(100).fill(0.99), ...Array(6).fill(0.05)]).slice(-2)).toEqual([1, 0]));

test('a tiny outline needs more confidence', () => {
  expect(shownAt([0.7, 0.7, 0.7], 50)).toEqual([0, 0, 0]);
  expect(shownAt([0.99], 50)).toEqual([1]);
});

describe('in a browser', () => {
  const run = withKit(usePair('chromium'));

  test.each(['640x480', '1920x1080'])('a sign in the street clip of %s is no page', async (size) => {
    const pages = await run(async ({ local, loadVideo }, name) => {
      const [video, tracker, pages] = [await loadVideo(name), await local.createPageTracker(), []];
      for (let frame = 0; frame < 24; frame++) {
        video.currentTime = ((frame + 0.5) / 24) * video.duration;
        await new Promise((wake) => (video.onseeked = wake));
        pages.push(await tracker.update(video));
      }
      return pages;
    }, `street-${size}`);
    expect(pages).toEqual(Array(24).fill(null));
  });
});
