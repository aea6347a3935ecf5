import { test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { useVision } from '../support/backends.mjs';
import { expectRefusal } from '../support/refusal.mjs';

const vision = useVision('wasm-simd');
const image = makeSource({ width: 20, height: 20 });

test.each([
  ['threshold', [-1, 256, 1.5, NaN, '10', null]],
  ['suppress', [1, 'no']],
  ['spread', [1]],
  ['levels', [0, 1e6, Infinity]],
  ['maxCorners', [0, -1, 2.5, NaN]],
  ['mask', [makeSource({ width: 20, height: 21 })]],
  ['maxSide', [0, 10.5, NaN]],
])('fast refuses a bad %s', async (name, values) => {
  for (const value of values) await expectRefusal(vision.fast(image, { [name]: value }), name);
});
