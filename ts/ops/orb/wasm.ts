import { pairs } from './pattern.json';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { resized } from '../image/wasm';
import type { OrbLevel } from './levels';

declare module '../../backends/wasm/heap' {
  interface Exports {
    harris_scores(
      image: Pointer,
      pixels: Pointer,
      count: number,
      isOpenCv: boolean,
      block: number,
      k: number,
      scores: Pointer,
    ): void;
    keep_only_white(mask: Pointer): void;
    orb_features(
      levels: Pointer,
      count: number,
      threshold: number,
      spread: boolean,
      pattern: Pointer,
    ): Pointer;
    nearest_two(queries: Pointer, queryCount: number, train: Pointer, trainCount: number, out: Pointer): void;
  }
}

/** The `Pattern` of cpp/orb/orb.h. */
let pattern: Float32Array | undefined;

export const DESCRIPTOR_BYTES = 32;

export interface HarrisSettings {
  variant: 'opencv' | 'arrayfire';
  blockSize: number;
  k: number;
}

/** `pixels` are raster indices, each with room for its block and a pixel more, or negative for NaN. */
export function harrisScores(
  heap: Heap,
  { handle }: HeapImage,
  pixels: Int32Array,
  { variant, blockSize, k }: HarrisSettings,
): Float32Array<ArrayBuffer> {
  return heap.scope(() => {
    const count = pixels.length;
    const scores = heap.allocate(4 * count);
    heap.exports.harris_scores(
      handle,
      heap.copyIn(pixels),
      count,
      variant === 'opencv',
      blockSize,
      k,
      scores,
    );
    return heap.copyOut(Float32Array, scores, count);
  });
}

export interface OrbPlan {
  /** At least one. */
  levels: OrbLevel[];
  threshold: number;
  spread: boolean;
}

/** For each feature, five floats (x and y in its level, the level, score and angle), then its descriptor. */
export type FeatureRecords = Int32Array;
export const FEATURE_WORDS = 5 + DESCRIPTOR_BYTES / 4;

/** `mask` has the size of `image`, is 255 where features may lie and 0 elsewhere, and is changed. */
export function orbRecords(
  heap: Heap,
  image: HeapImage,
  { levels, threshold, spread }: OrbPlan,
  mask?: HeapImage,
): FeatureRecords {
  return heap.scope(() => {
    const fields = levels.flatMap((level) => {
      image = resized(heap, image, level);
      mask &&= resized(heap, mask, level);
      if (mask) heap.exports.keep_only_white(mask.handle);
      return [image.handle, mask?.handle ?? 0, level.quota];
    });
    pattern ??= new Float32Array(4 * 256).map((_, i) => pairs[i & 255][[0, 2, 1, 3][i >> 8]]);
    const [pyramid, tests] = [heap.copyIn(new Int32Array(fields)), heap.copyIn(pattern)];
    const features = heap.exports.orb_features(pyramid, levels.length, threshold, spread, tests);
    return heap.copyOutList(Int32Array, features, FEATURE_WORDS);
  });
}

/**
 * For each query, three numbers: the nearest train descriptor's index (the lowest, on a tie), its distance,
 * and the second nearest's distance, which is 2³¹ − 1 if there is none. `train` holds at least one.
 */
export function nearestTwo(heap: Heap, queries: Uint8Array, train: Uint8Array): Int32Array {
  return heap.scope(() => {
    const [queryCount, trainCount] = [queries.length / DESCRIPTOR_BYTES, train.length / DESCRIPTOR_BYTES];
    const nearest = heap.allocate(12 * queryCount);
    heap.exports.nearest_two(heap.copyIn(queries), queryCount, heap.copyIn(train), trainCount, nearest);
    return heap.copyOut(Int32Array, nearest, 3 * queryCount);
  });
}
