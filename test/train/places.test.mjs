// Moving a descriptor's values gives the descriptor of the changed picture.
import { createVision } from 'ocellus/train';
import { expect, test } from 'vitest';
import { invertedPlaces, mirroredPlaces } from '../../ts/ops/train/places';
import { chooseWindow } from '../../ts/ops/train/window';
import { grayPhoto } from '../support/fixtures.mjs';

const vision = await createVision();
const window = chooseWindow([{ x: 0, y: 0, width: 90, height: 60 }]);
const { width, height } = window.size;
const { data } = await grayPhoto('astronaut', window.size);
const descriptorOf = async (levels) =>
  (await vision.hog({ data: levels, width, height }, window.hog)).descriptor;
const original = await descriptorOf(data);

test.each([
  ['mirror image', mirroredPlaces(window), (_, i) => data[i + width - 1 - 2 * (i % width)]],
  ['negative', invertedPlaces(window, Infinity), (level) => 255 - level],
])('the places of the %s', async (_, places, change) => {
  const changed = await descriptorOf(data.map(change));
  const errorOf = (at) => Math.hypot(...changed.map((value, i) => value - original[at(i)]));
  expect(errorOf((i) => places[i])).toBeLessThan(errorOf((i) => i) / 4);
});

test('a radius inverts an ellipse within the object', () => {
  const moved = invertedPlaces(window, 0.7).filter((place, i) => place !== i).length;
  // Each cell lies in four blocks.
  expect(moved / (4 * window.hog.bins)).toBeCloseTo(64 * (Math.PI / 4) * 0.7 ** 2, -1);
});
