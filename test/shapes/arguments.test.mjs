import * as ocellus from 'ocellus/image';
import { expect, test } from 'vitest';
import { makeImage } from '../image/reference/basics.mjs';
import { expectRefusal, expectThrown } from '../support/refusal.mjs';

const vision = await ocellus.createVision();
const square = makeImage(20, 20, (x, y) => (x >= 5 && x < 15 && y >= 2 && y < 12 ? 255 : 0));

test.each([
  ['findContours', { mode: 'ccomp' }],
  ['findContours', { minArea: -1 }],
  ['findContours', { allPoints: 1 }],
  ['connectedComponents', { connectivity: 6 }],
  ['connectedComponents', { into: square }],
])('%s refuses bad option %# by name', (call, options) =>
  expectRefusal(vision[call](square, options), `options.${Object.keys(options)[0]}`),
);

const frame = { ...square, data: square.data.map((value) => 255 - value) };

test('a filter is a source of shapes', async () => {
  const [outline, hole] = await vision.findContours(ocellus.gray(frame), { mode: 'tree' });
  expect([outline.count, hole.parent, hole.isHole]).toEqual([4, 0, true]);
  expect(ocellus.boundingRect(hole)).toEqual({ x: 4, y: 1, width: 12, height: 12 });
});

test('connectedComponents writes every label into an earlier result', async () => {
  const into = await vision.connectedComponents(frame);
  const result = await vision.connectedComponents(square, { into });
  expect(result.labels).toBe(into.labels);
  expect(result).toEqual(await vision.connectedComponents(square));
});

const FUNCTIONS = {
  contourArea: 0,
  arcLength: 0,
  boundingRect: { x: 0, y: 0, width: 0, height: 0 },
  approxPolyDP: { count: 0, x: new Float64Array(), y: new Float64Array() },
  convexHull: { count: 0, x: new Float64Array(), y: new Float64Array() },
  isContourConvex: false,
  minAreaRect: undefined,
  minEnclosingCircle: undefined,
};

test.each(Object.entries(FUNCTIONS))('%s takes points in any form, and names bad ones', (name, ofNone) => {
  const run = (points) => (name === 'approxPolyDP' ? ocellus[name](points, 1) : ocellus[name](points));
  const expected = run({ x: [0, 8, 3], y: [0, 1, 6] });
  expect(
    run([
      { x: 0, y: 0 },
      { x: 8, y: 1 },
      { x: 3, y: 6 },
    ]),
  ).toEqual(expected);
  expect(run({ x: [0, 8, NaN, 3], y: [0, 1, NaN, 6], found: [1, 1, 0, 1] })).toEqual(expected);
  expectThrown(
    () =>
      run([
        { x: 0, y: 0 },
        { x: 1, y: NaN },
      ]),
    'points[1].y',
  );
  if (ofNone === undefined) expectThrown(() => run([]), 'at least 1');
  else expect(run([])).toEqual(ofNone);
});

test('epsilon and closed are checked', () => {
  expectThrown(() => ocellus.approxPolyDP([]), 'epsilon');
  expectThrown(() => ocellus.approxPolyDP([], -1), 'epsilon');
  expectThrown(() => ocellus.approxPolyDP([], 1, 'yes'), 'closed');
  expectThrown(() => ocellus.arcLength([], 0), 'closed');
});

test('a hull of 100,000 corners is enclosed', () => {
  const angles = Float64Array.from({ length: 100_000 }, (_, i) => (2 * Math.PI * i) / 100_000);
  const ellipse = { x: angles.map((a) => 50 + 3000 * Math.cos(a)), y: angles.map((a) => 2000 * Math.sin(a)) };
  expect(ocellus.minEnclosingCircle(ellipse).radius).toBeCloseTo(3000, 6);
  expect(ocellus.minAreaRect(ellipse).center.x).toBeCloseTo(50, 3);
});
