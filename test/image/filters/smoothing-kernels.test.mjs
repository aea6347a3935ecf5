// The kernels of the window filters on strided views and row ranges, and on the inputs that are worst for them.
import { adaptiveThreshold, boxBlur, canny, gaussianBlur, laplacian, medianBlur, sobel } from 'ocellus/image';
import { describe, expect, test } from 'vitest';
import { IMAGE_SLACK } from '../../../cpp/built/interface';
import { finish } from '../../../ts/base/tasks';
import { cannyInto, gradientsOf } from '../../../ts/ops/image/wasm/canny';
import { assertSame } from '../../conformance/compare.mjs';
import { BUILDS, heapOf } from '../../support/heaps.js';
import { noise, viewsIn, WIDTHS } from '../../support/views.mjs';
import { makeImage } from '../reference/basics.mjs';
import { derivatives } from '../reference/edges.mjs';

const HEIGHT = 11;
/** The kernels whose last two arguments are a range of rows. */
const WRITERS = [
  'binomial_blur',
  'gaussian_filter',
  'box_filter',
  'median_filter',
  'derivative_filter',
  'canny_edges',
];
const PREPARERS = ['canny_ridges', 'canny_seed', 'sobel_gradients'];

const FILTERS = [
  ...[3, 5, [9, 13]].map((size) => [gaussianBlur, { size }]),
  ...[3, [20, 17]].map((size) => [boxBlur, { size }]),
  ...[3, 5, 7].map((size) => [medianBlur, { size }]),
  ...['gaussian', 'mean'].map((method) => [adaptiveThreshold, { method }]),
  [sobel, {}],
  [laplacian, { size: 7 }],
  [canny, { low: 200, high: 700 }],
].map(([make, options]) => [make.name, options, make]);

/** The heap, with each call of a kernel cut into three. Those that write the result stop at `endRow`. */
function inPieces(heap, endRow) {
  const exports = { ...heap.exports };
  for (const name of [...WRITERS, ...PREPARERS]) {
    const cuts = [0, 2, 3, WRITERS.includes(name) ? endRow : HEIGHT];
    exports[name] = (...args) => {
      for (let i = 0; i < 3; i++) heap.exports[name](...args.slice(0, -2), cuts[i], cuts[i + 1]);
    };
  }
  return Object.create(heap, { exports: { value: exports } });
}

describe.each(BUILDS)('%s', (build) => {
  const heap = heapOf(build);
  const { embedded, guarded } = viewsIn(heap);

  test.each(FILTERS)('%s with %j writes its rows of a view, and nothing else', (_, options, make) => {
    for (const image of WIDTHS.map((width) => noise(width, HEIGHT))) {
      const { kind, settings } = make(image, options);
      const whole = heap.newImage(image);
      finish(kind.apply(heap, [heap.copyInImage(image)], whole, settings));
      for (const endRow of [5, HEIGHT]) {
        const part = guarded(image, [0, endRow], IMAGE_SLACK, (target) =>
          finish(kind.apply(inPieces(heap, endRow), [embedded(image)], target, settings)),
        );
        assertSame(part, heap.copyOutImage(whole).data.subarray(0, endRow * image.width));
      }
    }
  });

  test("the gradients of a view are Sobel's", () => {
    for (const image of WIDTHS.map((width) => noise(width, HEIGHT))) {
      const { dx, dy } = finish(gradientsOf(inPieces(heap, HEIGHT), embedded(image)));
      const { width, data } = image;
      assertSame(
        [dx, dy].map((plane) => heap.copyOut(Int16Array, plane, data.length)),
        derivatives(image, 3, 1, 'replicate').map((at) =>
          Int16Array.from(data, (_, i) => at(i % width, Math.floor(i / width))),
        ),
      );
    }
  });

  test('Canny follows one weak edge that winds through a large image, and pauses on the way', () => {
    const [width, height] = [2400, 1602];
    // Faint stripes, joined at alternate ends. Only the very last is bright anywhere.
    const winding = (spark) =>
      makeImage(width, height, (x, y) => {
        if (x < 4 || x >= width - 4 || y < 4 || y >= height - 6) return 0;
        if (x < 8 && y >= height - 10) return spark;
        const isJoint = y & 8 ? x < 8 : x >= width - 8;
        return y & 4 || isJoint ? 30 : 0;
      });
    const run = (spark, high) => {
      const target = heap.newImage({ width, height });
      const pauses = [...cannyInto(heap, heap.copyInImage(winding(spark)), target, { low: 50, high })].length;
      return { pauses, edges: heap.copyOutImage(target).data };
    };
    const [dark, lit, strong] = [run(30, 400), run(255, 400), run(255, 50)];
    expect(dark.edges.includes(255)).toBe(false);
    const count = ({ edges }) => edges.reduce((sum, value) => sum + value / 255, 0);
    expect(count(lit)).toBeGreaterThan((0.95 * width * height) / 4);
    assertSame(lit.edges, strong.edges);
    expect(lit.pauses - dark.pauses).toBeGreaterThanOrEqual(3);
  });
});
