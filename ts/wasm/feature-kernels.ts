import { DESCRIPTOR_BYTES, FEATURE_WORDS, type FeatureKernels } from '../core/feature-kernels';
import { pairs } from '../core/orb-pattern.json';
import type { OnHeap, Pointer } from './heap';
import { loadGray, resized, type ImageExports } from './images';

interface Exports extends ImageExports {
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
  orb_features(levels: Pointer, count: number, threshold: number, spread: boolean, pattern: Pointer): Pointer;
  nearest_two(queries: Pointer, queryCount: number, train: Pointer, trainCount: number, out: Pointer): void;
}

/** The `Pattern` of cpp/features/orb.h. */
let pattern: Float32Array | undefined;

export const featureKernels: OnHeap<FeatureKernels, Exports> = {
  harris(heap, frame, pixels, { variant, blockSize, k }) {
    const { handle } = loadGray(heap, frame);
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
  },

  orb(heap, frame, { levels, threshold, spread }, maskFrame) {
    let image = loadGray(heap, frame);
    let mask = maskFrame && loadGray(heap, maskFrame);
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
  },

  nearestTwo(heap, queries, train) {
    const [queryCount, trainCount] = [queries.length / DESCRIPTOR_BYTES, train.length / DESCRIPTOR_BYTES];
    const nearest = heap.allocate(12 * queryCount);
    heap.exports.nearest_two(heap.copyIn(queries), queryCount, heap.copyIn(train), trainCount, nearest);
    return heap.copyOut(Int32Array, nearest, 3 * queryCount);
  },
};
