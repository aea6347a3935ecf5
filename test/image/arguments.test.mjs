import { test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { useVision } from '../support/backends.mjs';
import { expectRefusal } from '../support/refusal.mjs';

const vision = useVision('wasm-simd');
const image = makeSource({ width: 20, height: 20 });
const region = { x: 0, y: 0, width: 5, height: 5 };

test.each([
  [
    'read',
    'region',
    [5, {}, { ...region, width: 0 }, { ...region, x: NaN }, { ...region, x: 20 }, { ...region, y: -5 }],
  ],
  ['pyramid', 'levels', [0, 1e6, 2.5]],
  ['pyramid', 'variant', ['half', 'constructor']],
  ['pyramid', 'border', ['wrap']],
  ['pyramid', 'borderValue', [-1, 256]],
])('%s refuses a bad %s', async (method, name, values) => {
  for (const value of values) await expectRefusal(vision[method](image, { [name]: value }), name);
});

test('resize needs a size within the limit', async () => {
  await expectRefusal(vision.resize(image), 'width');
  await expectRefusal(vision.resize(image, { width: 5, height: 0 }), 'height');
  await expectRefusal(vision.resize(image, { width: 16385, height: 5 }), 'width', 'too-large');
});
