import { describe, expect, test } from 'vitest';
import { finish } from '../../ts/base/tasks';
import { findCorners } from '../../ts/ops/fast/wasm';
import { MODELS } from '../../ts/ops/geometry/fit/models';
import { compareCells } from '../../ts/ops/registration/cells';
import { patchAt } from '../../ts/ops/registration/patches';
import { refit } from '../../ts/ops/registration/refit';
import {
  CellMeasures,
  firstInSquares,
  measureCells,
  readFloats,
  strongestCorners,
  twinCorrelations,
} from '../../ts/ops/registration/wasm';
import { apply, cornerError, shift } from '../geometry/reference/projective.mjs';
import { cropImage } from '../image/reference/basics.mjs';
import { referenceMoments } from '../image/reference/samples.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { copyInSamples, expectClose, listOf } from '../support/samples.mjs';

// It is large enough to be searched in several ranges of rows.
const photo = await grayPhoto('coffee', { width: 1200, height: 1000 });

function referenceStrongest(corners, { width, height }, side) {
  const strongest = new Map();
  for (let at = 0; at < corners.length; at += 4) {
    const corner = [...corners.subarray(at, at + 4)];
    const [x, y, score] = corner;
    if (Math.min(x, y, width - x, height - y) <= 9) continue;
    const square = `${Math.floor(x / side)} ${Math.floor(y / side)}`;
    if (score >= (strongest.get(square)?.[2] ?? 0)) strongest.set(square, corner);
  }
  return [...strongest.values()].sort((a, b) => b[2] - a[2]).flat();
}

function referenceTwin({ data, width, height }, point, others) {
  const within = (value, length) => Math.min(Math.max(value, 0), length - 1);
  const blocksAround = ([x, y]) => {
    const blocks = Array(64).fill(0);
    for (let i = 0; i < 256; i++)
      blocks[8 * (i >> 5) + ((i & 15) >> 1)] +=
        data[within(y - 8 + (i >> 4), height) * width + within(x - 8 + (i & 15), width)];
    const centred = blocks.map((value) => value - blocks.reduce((sum, each) => sum + each) / 64);
    return centred.map((value) => value / Math.hypot(...centred));
  };
  const own = blocksAround(point);
  const apart = others.filter(([x, y]) => Math.hypot(x - point[0], y - point[1]) >= 10);
  return Math.max(
    0,
    ...apart.map((other) => blocksAround(other).reduce((sum, value, i) => sum + value * own[i], 0)),
  );
}

/** Of the pixels at `places`. `shown` gives the image in the template's grey levels. */
function referenceDetail(places, predicted, shown, bend) {
  const momentsAt = (dx, dy) =>
    referenceMoments(places.map(([x, y]) => [predicted(x, y), shown(x + dx, y + dy)]));
  const { meanA, meanB, varianceA, varianceB } = momentsAt(0, 0);
  const mean = (valueOf) =>
    places.reduce((sum, place) => sum + valueOf(predicted(...place) - meanA, shown(...place) - meanB), 0) /
    places.length;
  const shifted = listOf({ width: 3, height: 3 }, (x, y) => momentsAt(bend * (x - 1), bend * (y - 1)));
  return {
    lightness: meanB - meanA,
    correlation: Math.max(...shifted.map((m) => m.covariance / Math.sqrt(m.varianceA * m.varianceB + 1))),
    opposed: mean((a, b) => Math.max(0, -a * b)) / Math.sqrt((varianceA + 25) * (varianceB + 25)),
    reversed: Math.min(
      mean((a, b) => a > 45 && b < -45),
      mean((a, b) => a < -45 && b > 45),
    ),
    darkened: mean((a, b) => Math.max(0, a + meanA - b - meanB) ** 2),
  };
}

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);

  test('tells a cell that is right from one that is bent and one that shows other print', () => {
    const size = { width: 48, height: 16 };
    const noise = (x, y) => (Math.imul(x * 48 + y + 99, x + 77 * y + 31) * 2654435761) % 200;
    const predicted = (x, y) => (x + y < 4 ? NaN : noise(x, y));
    const within = (value, length) => Math.min(Math.max(value, 0), length - 1);
    const printed = (x, y) => (x < 16 ? noise(x, y) : x < 32 ? noise(x, y - 2) : noise(y, x));
    const shown = (x, y) => printed(within(x, size.width), within(y, size.height));
    const [template, frame] = [predicted, (x, y) => 20 + shown(x, y) / 2].map((greyAt) =>
      copyInSamples(heap, size, listOf(size, greyAt)),
    );
    const grid = { columns: 3, rows: 1, toCell: [1, 0, 0, 0, 1, 0, 0, 0, 16] };
    const glanced = compareCells(heap, template, frame, grid);
    expect(glanced.map(({ wrongness }) => Math.round(wrongness))).toEqual([0, 1, 1]);
    expect(glanced.map(({ pixels }) => pixels)).toEqual([246, 256, 256]);
    const close = measureCells(heap, template, frame, grid, 2, 45);
    const cells = [0, 1, 2].map((i) => readFloats(heap, CellMeasures, close + i * CellMeasures.bytes));
    expect(cells.map(({ wrongness }) => Math.round(wrongness))).toEqual([0, 0, 1]);
    expect(cells[2].reversed).toBeGreaterThan(0.03);
    cells.forEach(({ lightness, correlation, opposed, reversed, darkened }, i) => {
      const places = listOf({ width: 16, height: 16 }, (x, y) => [16 * i + x, y]).filter(
        ([x, y]) => x + y >= 4,
      );
      expectClose(
        { lightness, correlation, opposed, reversed, darkened },
        referenceDetail(places, predicted, shown, 2),
        0.005,
      );
    });
  });

  test('finds the best twin of each patch, also at the edge, but not in the patch itself', () => {
    const image = cropImage(photo, { x: 500, y: 400, width: 90, height: 70 });
    const points = Array.from({ length: 30 }, (_, i) => [(37 * i) % 90, (23 * i) % 70]);
    const found = twinCorrelations(heap, heap.copyInImage(image), points.slice(0, 12), points);
    expect([...found]).toEqual(
      points.slice(0, 12).map((point) => expect.closeTo(referenceTwin(image, point, points), 4)),
    );
  });
  const image = heap.copyInImage(photo);

  test.each([10, 33.3, 2000])('keeps the strongest corner in each square of %d pixels', (side) => {
    const corners = findCorners(heap, image, { threshold: 6, suppress: false });
    expect([...strongestCorners(heap, image, 6, side)]).toEqual(referenceStrongest(corners, photo, side));
  });

  test('places a patch around the first anchor in each square of an image', () => {
    const [matrix, size, side] = [
      [0.6, 0.1, -90, -0.1, 0.5, 20, 0.0002, 0, 1],
      { width: 400, height: 300 },
      23.4,
    ];
    const anchors = strongestCorners(heap, image, 6, 20);
    const first = new Map();
    for (let at = 0; at < anchors.length; at += 4) {
      const anchor = [anchors[at], anchors[at + 1]];
      const [left, top] = apply(matrix, ...anchor).map((place) => Math.floor(place - 7.5));
      const square = `${Math.floor(left / side)} ${Math.floor(top / side)}`;
      const isInside = Math.min(left, top, size.width - 17 - left, size.height - 17 - top) > 0;
      if (isInside && !first.has(square)) first.set(square, [...anchor, left, top]);
    }
    expect(first.size).toBeGreaterThan(100);
    expect([...firstInSquares(heap, anchors, matrix, size, side)]).toEqual([...first.values()].flat());
  });

  const part = { x: 400, y: 300, width: 400, height: 400 };
  const levelOf = (pixels) => ({ image: pixels, toSource: shift(0, 0) });
  const levels = {
    templateLevel: levelOf(heap.copyInImage(cropImage(photo, part))),
    imageLevel: levelOf(image),
  };
  const patches = () =>
    listOf({ width: 12, height: 12 }, (x, y) => patchAt([x, y], 420 + 30 * x, 320 + 30 * y));
  const run = (accepts) =>
    finish(
      refit(heap, shift(401.5, 299), {
        settings: { minCorrelation: 0.7, threshold: 1, maxSamples: 30 },
        place: () => ({ levels, patches: patches(), kinds: [MODELS.affine] }),
        accepts,
        isFinal: (_, round) => round === 2,
      }),
    );

  test('refits a rough matrix until the plan is done', () => {
    const { fit, isFinal } = run(() => true);
    expect(isFinal).toBe(true);
    expect(cornerError(fit.matrix, shift(part.x, part.y), part)).toBeLessThan(0.1);
  });

  test('gives the last accepted fit when the plan refuses one', () => {
    const offered = [];
    const { fit, isFinal } = run((next) => offered.push(next) < 2);
    expect(isFinal).toBe(false);
    expect(fit).toBe(offered[0]);
  });
});
