import { parseCascade } from 'ocellus/parse';
import { expect, test } from 'vitest';
import { checkCascade } from '../../ts/models/check-cascade';
import { expectThrown } from '../support/refusal.mjs';
import { cascadeXml } from './samples.mjs';

const rectangles = (tilt, ...first) => [tilt, ...first, -1, ...Array(10).fill(0)];

const stump = {
  ...{ version: 1, featureType: 'haar', width: 10, height: 8, stageSizes: [1], stageThresholds: [0] },
  ...{ treeSizes: [1], children: [0, -1], nodeFeatures: [0], nodeTests: [0], leaves: [1, 2] },
  features: rectangles(0, 0, 0, 10, 8),
};
const tree = { ...stump, treeSizes: [2], nodeFeatures: [0, 0], nodeTests: [0, 0], leaves: [1, 2, 3] };
const lbp = { ...stump, featureType: 'lbp', nodeTests: Array(8).fill(-1), features: [1, 2, 3, 2] };

test('the copy shares nothing with the model, whatever kind of list that has', () => {
  const model = checkCascade(parseCascade(cascadeXml('trees')));
  const copy = checkCascade(model);
  expect(copy).toEqual(model);
  for (const [key, list] of Object.entries(copy))
    if (list.buffer) expect(list.buffer).not.toBe(model[key].buffer);
});

test('rectangles may touch every edge of the window', () => {
  for (const model of [stump, lbp, { ...stump, features: rectangles(1, 4, 0, 4, 4) }])
    expect([...checkCascade(model).features]).toEqual(model.features);
});

test('a stump with its leaves crossed is straightened', () => {
  const { children, leaves } = checkCascade({ ...stump, children: [-1, 0] });
  expect([...children, ...leaves]).toEqual([0, -1, 2, 1]);
});

test.each([
  ['nothing', null, /^model must be an object/],
  ['a later version', { ...stump, version: 2 }, /version must be 1; got 2/],
  ['a window with no inside', { ...stump, width: 2 }, /width .* 3 to 256/],
  ['a window whose squares overflow', { ...stump, height: 257 }, /height .* 3 to 256/],
  ['no stages', { ...stump, stageSizes: [] }, /stageSizes.length/],
  ['an empty stage', { ...stump, stageSizes: [0] }, /stageSizes\[0\]/],
  ['too many trees', { ...stump, stageSizes: Array(1000).fill(100_000) }, /sum of model.stageSizes/],
  ['an endless list', { ...stump, features: { length: 2 ** 40 } }, /features.length/],
  ['a missing list', { ...stump, leaves: undefined }, /leaves must be a list/],
  ['a list with a gap', { ...stump, leaves: { 0: 1, 2: 2 } }, /leaves must be a list/],
  ['a short list', { ...stump, leaves: [1] }, /leaves.length must be 2/],
  ['part of a feature', { ...stump, features: stump.features.slice(1) }, /features.length must be 16/],
  ['NaN', { ...stump, nodeTests: [NaN] }, /nodeTests\[0\].*NaN/],
  ['a string', { ...stump, leaves: [1, '2'] }, /leaves\[1\]/],
  ['a huge leaf', { ...stump, leaves: [1, 3e38] }, /leaves\[1\]/],
  ['an unsigned word', { ...lbp, nodeTests: Array(8).fill(2 ** 31) }, /nodeTests\[0\]/],
  ['a loop', { ...tree, children: [0, 1, 1, -1] }, /loops/],
  ['a node of another tree', { ...tree, children: [0, 2, -1, -2] }, /missing or repeated/],
  ['a leaf of another tree', { ...tree, children: [0, 1, -1, -3] }, /missing or repeated/],
  ['a node with two parents', { ...tree, children: [1, 1, 0, -1] }, /missing or repeated/],
  ['a tilt of 2', { ...stump, features: rectangles(2, 2, 0, 1, 1) }, /features\[0\]/],
  ['half a pixel', { ...stump, features: rectangles(0, 0.5, 0, 1, 1) }, /whole pixels/],
  ['a negative width', { ...stump, features: rectangles(0, 0, 0, -1, 1) }, /whole pixels/],
  ['an empty LBP cell', { ...lbp, features: [0, 0, 0, 1] }, /whole pixels/],
  ['a rectangle above', { ...stump, features: rectangles(0, 0, -1, 1, 1) }, /outside/],
  ['a tilted corner to the left', { ...stump, features: rectangles(1, 3, 0, 1, 4) }, /outside/],
  ['a tilted corner to the right', { ...stump, features: rectangles(1, 7, 0, 4, 1) }, /outside/],
  ['a tilted corner below', { ...stump, features: rectangles(1, 4, 1, 4, 4) }, /outside/],
  ['a third rectangle outside', { ...stump, features: stump.features.with(13, 11) }, /outside/],
])('%s is refused by name', (_, model, message) =>
  expectThrown(() => checkCascade(model), message, 'invalid-model'),
);
