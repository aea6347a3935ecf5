import {
  DESCRIPTOR_BYTES,
  Feature,
  Nearest,
  OrbLevel as HeapLevel,
  TESTS,
} from '../../../cpp/built/interface';
import { pairs } from './pattern.json';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { resized } from '../image/wasm';
import type { OrbLevel } from './levels';

/** The `OrbPattern` of cpp/orb/orb.h. */
let pattern: Float32Array | undefined;

export { DESCRIPTOR_BYTES };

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

/** An array of the struct `Feature`. */
export type FeatureRecords = Int32Array;
export const FEATURE_WORDS = Feature.bytes / 4;

/** `mask` has the size of `image`, is 255 where features may lie and 0 elsewhere, and is changed. */
export function orbRecords(
  heap: Heap,
  image: HeapImage,
  { levels, threshold, spread }: OrbPlan,
  mask?: HeapImage,
): FeatureRecords {
  return heap.scope(() => {
    const fields = levels.map((level) => {
      image = resized(heap, image, level);
      mask &&= resized(heap, mask, level);
      if (mask) heap.exports.keep_only_white(mask.handle);
      return { image: image.handle, mask: mask?.handle ?? 0, quota: level.quota };
    });
    pattern ??= new Float32Array(4 * TESTS).map(
      (_, i) => pairs[i % TESTS][[0, 2, 1, 3][Math.floor(i / TESTS)]],
    );
    const [pyramid, tests] = [heap.copyInStruct(HeapLevel, ...fields), heap.copyIn(pattern)];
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
    const nearest = heap.allocate(Nearest.bytes * queryCount);
    heap.exports.nearest_two(heap.copyIn(queries), queryCount, heap.copyIn(train), trainCount, nearest);
    return heap.copyOut(Int32Array, nearest, (Nearest.bytes / 4) * queryCount);
  });
}
