import { assert, assertSame } from '../conformance/compare.mjs';
import { seededRandom } from '../conformance/inputs.mjs';
import { cornerError, inverse, product, shift, turn } from '../geometry/reference/projective.mjs';
import { referenceWarp } from '../geometry/reference/warp.mjs';
import { makeImage } from '../image/reference/basics.mjs';

/** Squares of random greys, of two sizes. */
function blobs({ width, height }, seed) {
  const random = seededRandom(seed);
  const greys = Array.from({ length: 1024 }, () => 127 * random());
  const greyAt = (x, y, side) => greys[32 * Math.floor(y / side) + Math.floor(x / side)];
  return makeImage(width, height, (x, y) => greyAt(x, y, 7) + greyAt(y, x, 11));
}

export const cases = [
  {
    name: 'align finds a turned and tilted copy, and not another picture',
    async run(vision) {
      const size = { width: 150, height: 130 };
      const [reference, other] = [1, 2].map((seed) => blobs(size, seed));
      const truth = product(shift(150, 140), turn(3), [1.1, 0, 0, 0, 1, 0, 6e-4, 0, 1]);
      const source = referenceWarp(reference, truth, size);
      const { matrix, confidence } = await vision.align(source, reference);
      assert(cornerError(inverse(matrix), truth, size) < 0.3, `it gives ${matrix}`);
      assert(confidence > 0.7 && confidence <= 1, `the confidence is ${confidence}`);
      assertSame(await vision.align(source, other), null);
    },
  },
];
