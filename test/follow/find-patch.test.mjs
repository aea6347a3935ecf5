// The kernel of block matching, against its formula.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planView } from '../../ts/input/view';
import { pictureOf } from '../../ts/ops/follow/wasm';
import { between, forEveryWidth, makeGray } from '../conformance/inputs.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';

const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
const covarianceOf = (a, b) => meanOf(a.map((level, i) => level * b[i])) - meanOf(a) * meanOf(b);

function levelsOf(image, { x, y, width, height }) {
  return Array.from(
    { length: width * height },
    (_, i) => image.data[(y + Math.floor(i / width)) * image.width + x + (i % width)],
  );
}

/** Every place that can be tried. */
function referencePlaces(source, block, target, shift, reach) {
  const patch = levelsOf(source, block);
  const places = [];
  for (let v = -reach; v <= reach; v++) {
    for (let u = -reach; u <= reach; u++) {
      const [x, y] = [block.x + shift.x + u, block.y + shift.y + v];
      if (x < 0 || y < 0 || x + block.width > target.width || y + block.height > target.height) continue;
      const place = levelsOf(target, { ...block, x, y });
      const correlation =
        covarianceOf(patch, place) /
        Math.sqrt((covarianceOf(patch, patch) + 2) * (covarianceOf(place, place) + 2));
      const difference = Math.sqrt(meanOf(patch.map((level, i) => (level - place[i]) ** 2)));
      places.push({ u, v, correlation, difference, merit: correlation - 0.002 * (u * u + v * v) });
    }
  }
  return places;
}

const blocks = fc.record({
  x: between(0, 5),
  y: between(0, 5),
  width: fc.constantFrom(8, 16),
  height: between(1, 9),
});
const shifts = fc.record({ x: between(-6, 55), y: between(-6, 20) });
const heaps = BUILDS.map(heapOf);

/** The result of each build. */
const matchesOf = (source, block, ...search) =>
  heaps.map((heap) =>
    heap.scope(
      () =>
        pictureOf(heap, heap.copyInImage(source), planView(source, {}, '')).match(
          source,
          [block],
          ...search,
        )[0],
    ),
  );

test('both builds give the best place, in targets of every width', () =>
  forEveryWidth([blocks, shifts, between(0, 3)], (recipe, block, shift, reach) => {
    const [source, target] = [makeGray({ ...recipe, width: 21, height: 14 }), makeGray(recipe)];
    const [match, scalar] = matchesOf(source, block, target, shift, reach);
    expect(scalar).toEqual(match);
    const patch = levelsOf(source, block);
    expect(match.deviation).toBeCloseTo(Math.sqrt(Math.max(0, covarianceOf(patch, patch))), 0);
    const places = referencePlaces(source, block, target, shift, reach);
    if (places.length === 0) return void expect(match.correlation).toBe(-1);
    // Single precision may rank near ties either way.
    const highest = Math.max(...places.map(({ merit }) => merit));
    const isMatch = ({ u, v, correlation, merit }) =>
      merit > highest - 0.01 &&
      Math.abs(correlation - match.correlation) < 0.01 &&
      Math.max(Math.abs(u - match.x), Math.abs(v - match.y)) <= 0.5;
    expect(places.some(isMatch)).toBe(true);
    expect(match.difference).toBeCloseTo(Math.min(...places.map(({ difference }) => difference)), 0);
  }));

test('a smooth patch is found to a tenth of a pixel', () => {
  const blob = (centreX, centreY) => {
    const levelAt = (_, i) => 250 * Math.exp(-(((i % 32) - centreX) ** 2 + ((i >> 5) - centreY) ** 2) / 18);
    return { data: new Uint8Array(32 * 32).map(levelAt), width: 32, height: 32 };
  };
  const [{ x, y }] = matchesOf(
    blob(15.5, 15.5),
    { x: 8, y: 8, width: 16, height: 16 },
    blob(17.8, 14.15),
    { x: 0, y: 0 },
    4,
  );
  expect(Math.hypot(x - 2.3, y + 1.35)).toBeLessThan(0.1);
});
