// Bilinear samples of grey images, and the correlation of two sets of them. All stay in the heap.
import { CellGrid, CorrelationSums, DrawTap } from '../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../backends/wasm/heap';
import type { Matrix, Point } from '../../../base/matrix';
import type { Size } from '../../../base/rectangles';

export type { DrawTap };

// The kernels work on four samples at a time, so a list needs room for this many more.
const SPARE = 3;
const SUMS_LENGTH = CorrelationSums.bytes / 8;

/** Packed rows of 32-bit floats. NaN marks a missing sample. */
export interface Samples extends Size {
  data: Pointer;
}

/** Cells, numbered row by row. */
export interface Grid {
  columns: number;
  rows: number;
  /** From pixels to columns and rows. */
  toCell: Matrix;
}

/** Of two sets of samples, a and b. Without any samples, all are 0. */
export interface PairMoments {
  /** The number of pairs, or the sum of their weights. */
  weight: number;
  meanA: number;
  meanB: number;
  varianceA: number;
  varianceB: number;
  covariance: number;
}

export function newSamples(heap: Heap, { width, height }: Size): Samples {
  return { data: heap.allocate(4 * (width * height + SPARE)), width, height };
}

/** One row of samples, where `matrix` puts the points. The image's edge is repeated. */
export function samplePoints(heap: Heap, image: HeapImage, matrix: Matrix, points: Point[]): Samples {
  const places = new Float32Array(2 * (points.length + SPARE));
  points.forEach((point, i) => places.set(point, 2 * i));
  const samples = newSamples(heap, { width: points.length, height: 1 });
  const map = copyInFloats(heap, matrix);
  heap.exports.sample_points(image.handle, map, heap.copyIn(places), points.length, samples.data);
  return samples;
}

/**
 * Samples where `matrix` puts each pixel of a grid of this size. Those that are less than `margin` pixels inside the
 * image are missing. Without a margin, its edge is repeated.
 */
export function sampleGrid(
  heap: Heap,
  image: HeapImage,
  matrix: Matrix,
  size: Size,
  margin = -Infinity,
): Samples {
  const samples = newSamples(heap, size);
  const map = copyInFloats(heap, matrix);
  heap.exports.sample_plane(image.handle, map, margin, size.width, size.height, samples.data);
  return samples;
}

/** The image's own pixels. */
export function samplesOf(heap: Heap, image: HeapImage): Samples {
  const samples = newSamples(heap, image);
  heap.exports.sample_pixels(image.handle, samples.data);
  return samples;
}

/** Fills `target` through a filter of `taps`. `matrix` maps it to `source`, beyond which it gets the grey `ground`. */
export function drawImage(
  heap: Heap,
  source: HeapImage,
  target: HeapImage,
  matrix: Matrix,
  taps: DrawTap[],
  ground: number,
): void {
  const [map, filter] = [copyInFloats(heap, matrix), heap.copyInStruct(DrawTap, ...taps)];
  heap.exports.sample_image(source.handle, target.handle, map, filter, taps.length, ground, 0, target.height);
}

export function copyInGrid(heap: Heap, grid: Grid): Pointer {
  return heap.copyInStruct(CellGrid, grid);
}

/** The `CorrelationSums` of each cell of the grid, or of the whole. A pair with a missing sample is left out. */
export function correlationSums(heap: Heap, a: Samples, b: Samples, grid?: Grid, weights?: Samples): Pointer {
  const cells = grid ? copyInGrid(heap, grid) : 0;
  return heap.exports.correlation_sums(a.data, b.data, weights?.data ?? 0, a.width, a.height, cells);
}

/** Reads `count` of the `CorrelationSums` at a pointer. */
export function readMoments(heap: Heap, pointer: Pointer, count = 1): PairMoments[] {
  const sums = new Float64Array(heap.bytes.buffer, pointer, SUMS_LENGTH * count);
  const { weight, a, b, aa, bb, ab } = CorrelationSums.at;
  const moments: PairMoments[] = [];
  for (let at = 0; at < sums.length; at += SUMS_LENGTH) {
    const share = 1 / (sums[at + weight] || 1);
    const meanA = sums[at + a] * share;
    const meanB = sums[at + b] * share;
    moments.push({
      weight: sums[at + weight],
      meanA,
      meanB,
      varianceA: sums[at + aa] * share - meanA * meanA,
      varianceB: sums[at + bb] * share - meanB * meanB,
      covariance: sums[at + ab] * share - meanA * meanB,
    });
  }
  return moments;
}

export function momentsOf(heap: Heap, a: Samples, b: Samples, weights?: Samples): PairMoments {
  return heap.scope(() => readMoments(heap, correlationSums(heap, a, b, undefined, weights))[0]);
}

/** From −1 to 1. `damping` is added to the product of the variances. Without it, a plain area gives NaN. */
export function correlationOf({ varianceA, varianceB, covariance }: PairMoments, damping = 0): number {
  return covariance / Math.sqrt(varianceA * varianceB + damping);
}

export function copyInFloats(heap: Heap, values: number[]): Pointer {
  const pointer = heap.allocate(4 * values.length);
  new Float32Array(heap.bytes.buffer, pointer, values.length).set(values);
  return pointer;
}
