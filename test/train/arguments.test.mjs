import { createVision } from 'ocellus/train';
import { expect, test } from 'vitest';
import { expectRefusal } from '../support/refusal.mjs';
import { EXAMPLES } from './examples.mjs';

const vision = await createVision();
const [
  {
    source,
    boxes: [box],
  },
] = EXAMPLES;

test.each([
  [{ width: 12, height: 12 }, 'is too small, at 12×12'],
  [{ width: 40, height: 7 }, 'is too small'],
  [{ width: 200, height: 10 }, 'is too thin'],
  [{ width: 120, height: 40 }, 'has another shape than the rest: it is 120×40'],
  [{ width: 30, height: 90 }, 'has another shape'],
  [{ x: 300 }, 'lies outside its photo, which is 240×180'],
  [{ y: -20 }, 'lies outside'],
  [{ y: 150 }, 'lies outside'],
])('a box with %j is refused, by its example', (change, words) =>
  expectRefusal(
    vision.trainDetector([...EXAMPLES, { source, boxes: [box, { ...box, ...change }] }]),
    `examples[3].boxes[1] ${words}`,
  ),
);

test.each([
  [undefined, 'examples must be an array'],
  [[], 'at least one box'],
  [[{ source, boxes: [] }], 'at least one box'],
  [[EXAMPLES[0], null], 'examples[1] must be an object'],
  [[EXAMPLES[0], { source }], 'examples[1].boxes must be an array'],
  [[{ source, boxes: [{ ...box, x: NaN }] }], 'examples[0].boxes[0].x'],
  [[EXAMPLES[0], { source: 'a.jpg', boxes: [] }], 'examples[1].source', 'invalid-source'],
  [Array(1001).fill(EXAMPLES[1]), 'the limit is 1000', 'too-large'],
  [Array(700).fill({ source, boxes: [box, box, box] }), 'the limit is 2000', 'too-large'],
])('bad examples are refused: %#', (examples, words, code) =>
  expectRefusal(vision.trainDetector(examples), words, code),
);

test('bad options are refused', async () => {
  await expectRefusal(vision.trainDetector(EXAMPLES, { mirror: 1 }), 'options.mirror');
  await expectRefusal(
    vision.trainDetector(EXAMPLES, { onProgress: 1 }),
    'options.onProgress must be a function',
  );
});

test('crops alone are refused, since they have no background', () => {
  const crop = { data: source.data.subarray(0, 2500), width: 50, height: 50 };
  return expectRefusal(
    vision.trainDetector([{ source: crop, boxes: [{ ...box, x: 0, y: 0 }] }]),
    'no background',
  );
});

test('a box may overhang its photo a little', async () => {
  expect(await vision.trainDetector([{ source, boxes: [{ ...box, x: -8 }] }])).toHaveProperty('weights');
});
