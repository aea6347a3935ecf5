// Kernels on strided views and row ranges. The conformance table ties whole packed images to the references.
import { describe, expect, test } from 'vitest';
import { Border, Corner, IMAGE_SLACK, RING_RADIUS } from '../../cpp/built/interface';
import { checkCascade } from '../../ts/models/check-cascade';
import { checkHogModel } from '../../ts/models/check-hog-model';
import { bindCascade } from '../../ts/ops/cascade/wasm';
import { describeGrid } from '../../ts/ops/hog/wasm/kernels';
import { resizeTaps } from '../../ts/ops/image/resize-taps';
import { equalizeInto } from '../../ts/ops/image/wasm/tones';
import { findFeatures } from '../../ts/ops/orb/orb';
import { harrisScores } from '../../ts/ops/orb/wasm';
import { finish, runInSlices } from '../../ts/base/tasks';
import { assertSame } from '../conformance/compare.mjs';
import { grayPhoto, stored } from '../support/fixtures.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { noise, viewsIn, WIDTHS } from '../support/views.mjs';

const portrait = await grayPhoto('astronaut', { width: 171, height: 163 });

describe.each(BUILDS)('%s', (build) => {
  const heap = heapOf(build);
  const { exports } = heap;
  const { embedded, guarded } = viewsIn(heap);

  const everyOther = (length) => heap.copyIn(Int32Array.from({ length }, (_, i) => 2 * i));
  const half = ({ width, height }) => ({ width: (width + 1) >> 1, height: (height + 1) >> 1 });
  const FILTERS = {
    resize_linear: {
      sizeOf: ({ width, height }) => ({ width: Math.ceil(0.7 * width), height: height - 2 }),
      settings: (from, to) =>
        ['width', 'height'].map((axis) => heap.copyIn(resizeTaps(from[axis], to[axis]))),
    },
    pyr_down: { sizeOf: half, settings: () => [0, 0, 128, Border.reflect, 0] },
    pyramid_sample: {
      sizeOf: half,
      settings: (_, to) => [everyOther(to.width), everyOther(to.height), Border.constant, 9],
    },
  };

  test.each(Object.keys(FILTERS))('%s writes its rows of a view, and nothing else', (name) => {
    const { sizeOf, settings } = FILTERS[name];
    const run = (source, target, rows) =>
      exports[name](source.handle, target.handle, ...settings(source, target), ...rows);
    for (const image of WIDTHS.map((width) => noise(width, 11))) {
      const size = sizeOf(image);
      const whole = heap.newImage(size);
      run(heap.copyInImage(image), whole, [0, size.height]);
      for (const rows of [
        [0, 2],
        [2, 3],
        [3, size.height],
      ]) {
        const part = guarded(size, rows, IMAGE_SLACK, (target) => run(embedded(image), target, rows));
        assertSame(part, heap.copyOutImage(whole).data.subarray(...rows.map((row) => row * size.width)));
      }
    }
  });

  test.each([3, 4])('gray_pixels keeps within its slack, from %i channels', (channels) => {
    for (const width of WIDTHS) {
      const colour = heap.copyInImage({
        ...noise(channels * width, 1),
        data: new Uint8Array(channels * width).fill(255),
      });
      const convert = ({ data }) => exports.gray_pixels(colour.data, channels, false, data, width);
      assertSame(
        guarded({ width, height: 1 }, [0, 1], IMAGE_SLACK, convert),
        new Uint8Array(width).fill(255),
      );
    }
  });

  test('equalizing in place reads and changes only its view', () => {
    for (const image of WIDTHS.map((width) => noise(width, 5))) {
      const { data, width } = image;
      const whole = heap.copyInImage(image);
      finish(equalizeInto(heap, whole, whole));
      const inView = guarded(image, [0, 5], 0, (view) => {
        for (let y = 0; y < 5; y++)
          heap.bytes.set(data.subarray(y * width, (y + 1) * width), view.data + y * view.stride);
        finish(equalizeInto(heap, view, view));
      });
      assertSame(inView, heap.copyOutImage(whole).data);
    }
  });

  test.each([true, false])('the corners of row ranges are those of the image (suppress: %s)', (suppress) => {
    const corners = ({ handle }, ...rows) => [
      ...heap.copyOutList(
        Uint16Array,
        exports.fast_corners(handle, 20, suppress, RING_RADIUS, ...rows),
        Corner.bytes / 2,
      ),
    ];
    const cuts = [0, 2, 4, 5, 6, 13, 19, 20, 23];
    let found = 0;
    for (const image of WIDTHS.map((width) => noise(width, 23))) {
      const [whole, view] = [corners(heap.copyInImage(image), 0, 23), embedded(image)];
      assertSame(
        cuts.slice(1).flatMap((end, i) => corners(view, cuts[i], end)),
        whole,
      );
      found += whole.length;
    }
    expect(found).toBeGreaterThan(1000);
  });

  test.each([1, 2])('the hits of row ranges, at a step of %i, are those of the image', (step) => {
    const { face, lbp } = stored('models');
    for (const model of [face, lbp]) {
      // Lower marks give hits in every range.
      const cascade = checkCascade({
        ...model,
        stageThresholds: model.stageThresholds.map((mark, i) => (i < 3 ? mark : -1e3)),
      });
      const scan = bindCascade(heap, cascade, portrait);
      const hits = (image, firstRow, endRow) => {
        const list = scan(image, { step, firstRow, endRow }, 1e6);
        return Array.from({ length: list.length / 3 }, (_, i) => list.subarray(3 * i, 3 * i + 3).join());
      };
      const [rows, view] = [Math.floor((portrait.height - cascade.height) / step) + 1, embedded(portrait)];
      const parts = [hits(view, 0, 7), hits(view, 7, 30), hits(view, 30, rows)];
      expect(parts.map((part) => part.length > 0)).toEqual([true, true, true]);
      assertSame(parts.flat().sort(), hits(heap.copyInImage(portrait), 0, rows).sort());
    }
  });

  const READERS = {
    hog: (image) => describeGrid(heap, image, checkHogModel(stored('models').people)),
    harris: (image) =>
      harrisScores(heap, image, Int32Array.of(4 * 171 + 4, 90 * 171 + 166), {
        variant: 'opencv',
        blockSize: 7,
        k: 0.04,
      }),
    orb: (image) => findFeatures(heap, image, { maxFeatures: 50, levels: 1 }).descriptors,
  };

  test.each(Object.keys(READERS))('%s gives the same for a view as for a copy', async (name) => {
    const read = (image) => runInSlices(READERS[name](image), () => {});
    const expected = await read(heap.copyInImage(portrait));
    expect(expected.some(Boolean)).toBe(true);
    assertSame(await read(embedded(portrait)), expected);
  });
});
