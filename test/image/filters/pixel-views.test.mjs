// The kernels of pixels, tones, elements and size, on strided views and row ranges.
import { describe, test } from 'vitest';
import {
  ClaheTiles,
  ColourRange,
  ColourSpace,
  ElementBand,
  IMAGE_SLACK,
  PixelOperation,
  Resampling,
} from '../../../cpp/built/interface';
import { finish } from '../../../ts/base/tasks';
import { bandsOf } from '../../../ts/ops/image/filters/element';
import { histogramOf } from '../../../ts/ops/image/wasm/tones';
import { assertSame } from '../../conformance/compare.mjs';
import { BUILDS, heapOf } from '../../support/heaps.js';
import { noise, viewsIn, WIDTHS } from '../../support/views.mjs';

const HEIGHT = 11;
const ELLIPSE = bandsOf({ shape: 'ellipse', size: { width: 7, height: 5 } });

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);
  const { exports } = heap;
  const { embedded, guarded } = viewsIn(heap);
  const table = heap.copyIn(noise(256, 1).data);
  const range = heap.copyInStruct(ColourRange, { low: [150, 20, 20], high: [90, 240, 250] });
  const bands = heap.copyInStruct(ElementBand, ...ELLIPSE);

  /** Each gets the handles of three sources and a target, the rows, and the sources' width. */
  const KERNELS = {
    map_levels: ([a], to, rows) => exports.map_levels(a, table, to, ...rows),
    combine_pixels: ([a, b], to, rows) => exports.combine_pixels(a, b, to, PixelOperation.divide, 9, ...rows),
    blend_pixels: (from, to, rows) => exports.blend_pixels(...from, to, ...rows),
    colour_channel: (from, to, rows) => exports.colour_channel(...from, to, ColourSpace.hsv, 0, 0, ...rows),
    colours_in_range: (from, to, rows) =>
      exports.colours_in_range(...from, to, ColourSpace.hsv, 0, range, ...rows),
    morphology: ([a], to, rows) => exports.morphology(a, to, bands, ELLIPSE.length, true, ...rows),
    rectangle_morphology: ([a], to, rows) => exports.rectangle_morphology(a, to, 9, 8, 2, 1, false, ...rows),
    resample: ([a], to, rows) => exports.resample(a, to, Resampling.cubic, ...rows),
    resize_nearest: ([a], to, rows) => exports.resize_nearest(a, to, ...rows),
    gray_planes: (from, to, rows) => exports.gray_planes(...from, to, ...rows),
    copy_rows: ([a], to, rows) => exports.copy_rows(a, to, ...rows),
    clahe_blend([a], to, rows, width) {
      const grid = { columns: 2, rows: 2, width: 1 + (width >> 1), height: 6 };
      const tiles = heap.copyInStruct(ClaheTiles, { ...grid, limit: 2, curves: heap.allocate(4 * 256) });
      exports.clahe_curves(a, tiles, 0, 4);
      exports.clahe_blend(a, to, tiles, ...rows);
    },
  };

  test.each(Object.keys(KERNELS))('%s writes its rows of a view, and nothing else', (name) => {
    for (const width of WIDTHS) {
      const images = [0, 1, 2].map(() => noise(width, HEIGHT));
      const size = {
        width: ['resample', 'resize_nearest'].includes(name) ? Math.ceil(0.7 * width) : width,
        height: HEIGHT,
      };
      const run = (place, target, rows) =>
        KERNELS[name](
          images.map((image) => place(image).handle),
          target.handle,
          rows,
          width,
        );
      const whole = heap.newImage(size);
      run((image) => heap.copyInImage(image), whole, [0, HEIGHT]);
      for (const rows of [
        [0, 2],
        [2, 3],
        [3, HEIGHT],
      ]) {
        const part = guarded(size, rows, name === 'map_levels' ? 0 : IMAGE_SLACK, (target) =>
          run(embedded, target, rows),
        );
        assertSame(part, heap.copyOutImage(whole).data.subarray(...rows.map((row) => row * size.width)));
      }
    }
  });

  test('counts the levels of a view that is large enough to be counted in pairs', () => {
    const [image, counts] = [noise(651, 480), new Int32Array(256)];
    for (const level of image.data) counts[level]++;
    assertSame(finish(histogramOf(heap, embedded(image))), counts);
  });
});
