// The kernels on strided views. The conformance table ties packed images to the references.
import { describe, test } from 'vitest';
import { finish } from '../../ts/base/tasks';
import { findGoodCorners } from '../../ts/ops/fast/wasm';
import { sumsOf } from '../../ts/ops/image/wasm/measure';
import { labelComponents, traceContours } from '../../ts/ops/shapes/wasm';
import { assertSame } from '../conformance/compare.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { copyInStrided, noiseImage } from '../support/samples.mjs';

const CONTOURS = { mode: 'tree', minArea: 0, allPoints: false };
const CORNERS = {
  blockSize: 3,
  isHarris: false,
  k: 0,
  quality: 0.01,
  maxCorners: 99,
  minDistance: 2,
  subpixel: true,
};

const KERNELS = {
  contours: (heap, image) => traceContours(heap, image, CONTOURS, { x: 0, y: 0 }),
  *components(heap, image) {
    return (yield* labelComponents(heap, image, 8)).labels;
  },
  'good features': (heap, image, mask) => findGoodCorners(heap, image, CORNERS, mask),
  measures: sumsOf,
};

describe.each(BUILDS)('%s', (build) => {
  const heap = heapOf(build);

  test.each(Object.keys(KERNELS))('%s of a view are those of its pixels', (name) => {
    for (let width = 3; width <= 70; width++) {
      const [image, mask] = [noiseImage(width, 12, width), noiseImage(width, 12, -width)];
      image.data = image.data.map((level) => (level < 128 ? 0 : level));
      const run = (copyIn) => heap.scope(() => finish(KERNELS[name](heap, copyIn(image), copyIn(mask))));
      assertSame(
        run((pixels) => copyInStrided(heap, pixels)),
        run((pixels) => heap.copyInImage(pixels)),
      );
    }
  });
});
