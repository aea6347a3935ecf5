import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { WASM_BACKENDS } from '../support/backends.mjs';

test.each(WASM_BACKENDS)('on %s, read shrinks in the heap, and into an earlier result', async (backend) => {
  const vision = await createVision({ backend });
  const [first, second] = [1, 2].map((seed) =>
    makeSource({ width: 900, height: 700, channels: 4, content: 'noise', seed }),
  );
  await vision.read(first);
  const { heapBytes } = await vision.stats();
  const into = await vision.read(first, { maxSide: 300 });
  expect((await vision.stats()).heapBytes).toBeGreaterThan(Math.max(heapBytes, 3 * 900 * 700));

  const expected = await vision.read(second, { maxSide: 300 });
  const actual = await vision.read(second, { maxSide: 300, into });
  expect(actual.data).toBe(into.data);
  assertSame(actual, expected);
  vision.dispose();
});
