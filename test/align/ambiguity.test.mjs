// Pairs in which like parts could be matched in more than one way, and pairs whose features hardly match at all.
import { expect, test } from 'vitest';
import { cornerError, inverse, product, shift, turn } from '../geometry/reference/projective.mjs';
import { cropImage, makeImage } from '../image/reference/basics.mjs';
import { cropsOf, facade, starField } from '../scenes/align/crops.mjs';
import { worstError } from '../scenes/align/pairs.mjs';
import { load } from '../scenes/align/photos.mjs';
import { poseOf, render } from '../scenes/sequences.mjs';
import { useVision } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';

const vision = useVision('wasm-simd');

test('two crops of a sudoku are not placed some cells off', async () => {
  const sudoku = await load('sudoku-part.png');
  const size = { width: 245, height: 282 };
  const [source, reference] = [
    { x: 124, y: 0 },
    { x: 0, y: 23 },
  ].map((corner) => cropImage(sudoku, { ...corner, ...size }));
  expect(cornerError((await vision.align(source, reference)).matrix, shift(124, -23), size)).toBeLessThan(1);
});

test('two parts of a building that do not overlap are null', async () =>
  expect(await vision.align(await load('building-1.jpg'), await load('building-2.jpg'))).toBeNull());

test('crops of façades are never misplaced, and are found if they overlap by two fifths', async () => {
  const overlaps = [];
  for (let seed = 500; seed < 516; seed++) {
    const scene = await cropsOf(facade(seed), seed);
    const found = await vision.align(scene.source, scene.reference);
    if (!scene.truth) expect(found).toBeNull();
    else if (found || scene.overlap > 0.4) expect(worstError(found.matrix, scene)).toBeLessThan(3);
    overlaps.push(scene.overlap);
  }
  expect(Math.min(...overlaps)).toBeLessThan(0.1);
  expect(overlaps.filter((overlap) => overlap > 0.4).length).toBeGreaterThan(2);
});

test('a few stars are aligned by their places', async () => {
  const [first, second] = await Promise.all(['stars-1.jpg', 'stars-2.jpg'].map(load));
  const { matrix } = await vision.align(first, second);
  expect(cornerError(matrix, product(shift(25, -14), turn(0.03)), first)).toBeLessThan(1);
});

test('the stars of another sky are null', async () => {
  const { source, reference } = starField(1, 40, true);
  expect(await vision.align(source, reference)).toBeNull();
});

test('a wall that is seen at 78° is aligned both ways', async () => {
  const reference = await grayPhoto('graf1');
  const ground = makeImage(800, 640, () => 90);
  const truth = poseOf(reference, ground, { x: 400, y: 320, scale: 0.8, angle: 0.5, tilt: 1.36, axis: 1 });
  const scene = { source: render(reference, ground, () => truth, { blur: 0.6, noise: 2 }), reference, truth };
  expect(worstError((await vision.align(scene.source, reference)).matrix, scene)).toBeLessThan(3);
  expect(worstError(inverse((await vision.align(reference, scene.source)).matrix), scene)).toBeLessThan(3);
});
