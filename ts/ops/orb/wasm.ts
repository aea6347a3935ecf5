// Each kernel takes a range, so that no step is long. A cost is that of so many pixels of a filter.
import { DESCRIPTOR_BYTES, Feature, ListHead, Nearest, TESTS } from '../../../cpp/built/interface';
import { pairs } from './pattern.json';
import type { Heap, HeapImage, Pointer } from '../../backends/wasm/heap';
import type { Steps } from '../../base/tasks';
import { inRowRanges, resizedInSteps } from '../image/wasm';
import type { OrbLevel } from './levels';

const FAST_COST = 4;
const HARRIS_COST = 64;
const FEATURE_COST = 1500;
// A list of corners is cut down to the best whenever it has grown this long.
const LONG_LIST = 2 ** 17;
// Descriptors are compared in blocks of this many queries by this many train descriptors.
const QUERY_BLOCK = 1024;
const TRAIN_BLOCK = 4096;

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
  levels: OrbLevel[];
  threshold: number;
  spread: boolean;
}

/** A level's pixels and, once they are chosen, its `Keypoints` of cpp/orb/orb.h. */
export interface HeapLevel extends Pick<OrbLevel, 'scale' | 'quota'> {
  image: HeapImage;
  mask?: HeapImage;
  keypoints: Pointer;
  count: number;
}

/** `mask` has the size of `image`, is 255 where features may lie and 0 elsewhere, and is changed. */
export function* chooseKeypoints(
  heap: Heap,
  image: HeapImage,
  plan: OrbPlan,
  mask?: HeapImage,
): Steps<HeapLevel[]> {
  const levels: HeapLevel[] = [];
  for (const level of plan.levels) {
    image = yield* resizedInSteps(heap, image, level);
    const kept = (mask &&= yield* resizedInSteps(heap, mask, level));
    if (kept) {
      yield* inRowRanges(kept.height, kept.width, (y, end) =>
        heap.exports.keep_only_white(heap.region(kept, { ...kept, x: 0, y, height: end - y }).handle),
      );
    }
    levels.push({ scale: level.scale, quota: level.quota, image, mask, keypoints: 0, count: 0 });
  }
  // The smallest level goes first, since it is the cheapest on which to learn the hint.
  let hint = 0;
  for (const level of levels.filter(({ quota }) => quota > 0).reverse()) {
    if (plan.spread) yield* chooseSpread(heap, level, plan.threshold);
    else hint = yield* chooseStrongest(heap, level, plan.threshold, hint);
    level.count = countOf(heap, level);
    yield;
  }
  return levels;
}

/**
 * OpenCV's choice: twice the quota by FAST score, then the quota by Harris response, with all ties. `hint` is a FAST
 * score that enough corners probably reach. It changes the time taken and never the result. Returns the next one.
 */
function* chooseStrongest(heap: Heap, level: HeapLevel, threshold: number, hint: number): Steps<number> {
  const wanted = 2 * level.quota;
  // A corner is never suppressed by a weaker one, so a higher threshold that leaves enough corners leaves the
  // same best ones, and FAST is far quicker at it.
  for (let trial = hint; ; trial = (trial * 5) >> 3) {
    yield* findCandidates(heap, level, Math.max(trial, threshold), wanted);
    if (countOf(heap, level) >= wanted || trial <= threshold) break;
  }
  const weakest = heap.exports.orb_retain_best(level.keypoints, wanted);
  yield* scoreByHarris(heap, level);
  heap.exports.orb_retain_best(level.keypoints, level.quota);
  return (weakest * 15) >> 4;
}

/** At most the quota, dealt evenly over the level. */
function* chooseSpread(heap: Heap, level: HeapLevel, threshold: number): Steps<void> {
  yield* findCandidates(heap, level, threshold, Infinity);
  yield* scoreByHarris(heap, level);
  const { image, keypoints, quota } = level;
  const isTaken = heap.copyIn(new Uint8Array(countOf(heap, level)));
  for (let room = quota; countOf(heap, level) > quota;) {
    room = heap.exports.orb_spread(image.handle, keypoints, isTaken, quota, room);
    yield;
  }
}

/** The level's FAST corners, or at least the `wanted` best of them. */
function findCandidates(heap: Heap, level: HeapLevel, threshold: number, wanted: number): Steps<void> {
  const { image, mask } = level;
  let limit = Math.max(LONG_LIST, 2 * wanted);
  level.keypoints = 0;
  return inRowRanges(image.height, FAST_COST * image.width, (first, end) => {
    level.keypoints = heap.exports.orb_find(
      level.keypoints,
      image.handle,
      mask?.handle ?? 0,
      threshold,
      first,
      end,
    );
    if (countOf(heap, level) < limit) return;
    heap.exports.orb_retain_best(level.keypoints, wanted);
    limit = Math.max(limit, 2 * countOf(heap, level));
  });
}

function scoreByHarris(heap: Heap, level: HeapLevel): Steps<void> {
  return inRowRanges(countOf(heap, level), HARRIS_COST, (first, end) =>
    heap.exports.orb_score(level.image.handle, level.keypoints, first, end),
  );
}

function countOf(heap: Heap, { keypoints }: HeapLevel): number {
  return new Int32Array(heap.bytes.buffer, keypoints)[ListHead.at.count];
}

export const FEATURE_WORDS = Feature.bytes / 4;

/** Hands `take` the features by level, then in raster order, in arrays of the struct `Feature`. */
export function* describeKeypoints(
  heap: Heap,
  levels: HeapLevel[],
  take: (records: Int32Array, level: number) => void,
): Steps<void> {
  pattern ??= new Float32Array(4 * TESTS).map(
    (_, i) => pairs[i % TESTS][[0, 2, 1, 3][Math.floor(i / TESTS)]],
  );
  const tests = heap.copyIn(pattern);
  const blurred = levels[0] && heap.newImage(levels[0].image).data;
  for (const [index, { image, keypoints, count }] of levels.entries()) {
    yield* inRowRanges(count, FEATURE_COST, (first, end) =>
      heap.scope(() => {
        const features = heap.allocate(Feature.bytes * (end - first));
        heap.exports.orb_features(image.handle, keypoints, first, end, tests, blurred, features);
        take(new Int32Array(heap.bytes.buffer, features, FEATURE_WORDS * (end - first)), index);
      }),
    );
    yield;
  }
}

/**
 * For each query, three numbers: the nearest train descriptor's index (the lowest, on a tie), its distance,
 * and the second nearest's distance, which is 2³¹ − 1 if there is none. `train` holds at least one.
 */
export function* nearestTwo(heap: Heap, queries: Uint8Array, train: Uint8Array): Steps<Int32Array> {
  const [queryCount, trainCount] = [queries.length / DESCRIPTOR_BYTES, train.length / DESCRIPTOR_BYTES];
  const nearest = new Int32Array((Nearest.bytes / 4) * queryCount);
  const blockOf = (descriptors: Uint8Array, first: number, count: number): Pointer =>
    heap.copyIn(descriptors.subarray(first * DESCRIPTOR_BYTES, (first + count) * DESCRIPTOR_BYTES));
  for (let query = 0; query < queryCount; query += QUERY_BLOCK) {
    for (let first = 0; first < trainCount; first += TRAIN_BLOCK) {
      const rows = Math.min(QUERY_BLOCK, queryCount - query);
      const columns = Math.min(TRAIN_BLOCK, trainCount - first);
      const block = heap.scope(() => {
        const found = heap.allocate(Nearest.bytes * rows);
        heap.exports.nearest_two(
          blockOf(queries, query, rows),
          rows,
          blockOf(train, first, columns),
          columns,
          found,
        );
        return heap.copyOut(Int32Array, found, 3 * rows);
      });
      if (first === 0) nearest.set(block, 3 * query);
      else mergeNearest(nearest.subarray(3 * query), block, first);
      yield;
    }
  }
  return nearest;
}

/** `block` is the result for the train descriptors from `first` on, and `known` for those before. */
function mergeNearest(known: Int32Array, block: Int32Array, first: number): void {
  for (let at = 0; at < block.length; at += 3) {
    known[at + 2] = Math.min(known[at + 2], block[at + 2], Math.max(known[at + 1], block[at + 1]));
    if (block[at + 1] >= known[at + 1]) continue;
    known[at] = first + block[at];
    known[at + 1] = block[at + 1];
  }
}
