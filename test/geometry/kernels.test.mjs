// What the jobs take from this family, which no public call shows by itself.
import { describe, test } from 'vitest';
import { warpGray } from '../../ts/ops/geometry/warp/gray';
import { makeImage } from '../image/reference/basics.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { expectClose, listOf } from '../support/samples.mjs';
import { apply } from './reference/projective.mjs';

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);

  test.each([1.5, 3, 9])('shrinks a striped ramp by %d, and keeps only the ramp', (factor) => {
    const ramp = (x, y) => 50 + (x + y) / 4;
    const source = heap.copyInImage(
      makeImage(300, 300, (x, y) => Math.round(ramp(x, y) + (x % 2 ? 40 : -40))),
    );
    const toSource = [factor, 0, 30.3, 0, 1.5 * factor, 40.6, 0, 0, 1];
    const warped = warpGray(heap, source, toSource, { width: 21, height: 15 }, 0);
    expectClose(
      heap.copyOutImage(warped).data,
      listOf(warped, (x, y) => ramp(...apply(toSource, x, y))),
      factor < 2 ? 5 : 1,
    );
  });
});
