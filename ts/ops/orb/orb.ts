// Rublee, Rabaud, Konolige and Bradski, "ORB: an efficient alternative to SIFT or SURF", ICCV 2011.
import fastKernels from 'kernels:fast';
import imageKernels from 'kernels:image';
import maskKernels from 'kernels:image/mask';
import orbKernels from 'kernels:orb';
import { Feature } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { anything, flag, integer, optional, real } from '../../base/rules';
import { finish, type Steps } from '../../base/tasks';
import { mapToSource, planView, type View } from '../../input/view';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { maskOf, optionsOf, viewRules } from '../../runtime/options';
import { simdFindsCorners } from '../fast/known-answers';
import { loadWithMask } from '../image/wasm/mask';
import { orbLevels } from './levels';
import type { FeatureOperations, Features } from './types';
import { chooseKeypoints, describeKeypoints, DESCRIPTOR_BYTES, FEATURE_WORDS, type HeapLevel } from './wasm';

const PATCH_SIZE = 31;

const DEFAULTS = { maxFeatures: 500, levels: 8, scaleFactor: 1.2, threshold: 20, spread: false };

export type OrbSettings = typeof DEFAULTS;

const checkOptions = optionsOf({
  maxFeatures: optional(integer(1, 10_000_000), DEFAULTS.maxFeatures),
  levels: optional(integer(1, 32), DEFAULTS.levels),
  scaleFactor: optional(real(1.01, 4), DEFAULTS.scaleFactor),
  threshold: optional(integer(0, 255), DEFAULTS.threshold),
  spread: optional(flag, DEFAULTS.spread),
  mask: anything,
  ...viewRules,
});

export const orbSignature = signature({
  name: 'orb',
  check(source, given) {
    const options = checkOptions(given);
    return Object.assign(options, { source: graySource(source, 'source', options), mask: maskOf(options) });
  },
});

export const orb = /* @__PURE__ */ operation<FeatureOperations, 'orb'>()(orbSignature, {
  kernels: [imageKernels, maskKernels, fastKernels, orbKernels],
  *wasm(heap, settings) {
    const { source, mask } = settings;
    const [image, kept] = yield* loadWithMask(heap, source, mask);
    return yield* findFeaturesInSteps(heap, image, settings, source.view, kept);
  },
  startChecks: { simd: [simdFindsCorners] },
});

export const findFeatures = (heap: Heap, image: HeapImage, settings: Partial<OrbSettings>): Features =>
  finish(findFeaturesInSteps(heap, image, settings));

/** ORB features in the coordinates of `image`, or of the source whose `view` it is. */
export function* findFeaturesInSteps(
  heap: Heap,
  image: HeapImage,
  settings: Partial<OrbSettings>,
  view = planView(image, {}, 'the image'),
  mask?: HeapImage,
): Steps<Features> {
  const {
    maxFeatures,
    levels: levelCount,
    scaleFactor,
    threshold,
    spread,
  } = Object.assign({}, DEFAULTS, settings);
  const mark = heap.mark();
  const levels = orbLevels(image, levelCount, scaleFactor, maxFeatures);
  const chosen = yield* chooseKeypoints(heap, image, { levels, threshold, spread }, mask);
  const features = yield* describe(heap, chosen, view);
  heap.rewind(mark);
  return features;
}

function* describe(heap: Heap, levels: HeapLevel[], view: View): Steps<Features> {
  const count = levels.reduce((sum, level) => sum + level.count, 0);
  const [x, y, score, angle, size] = Array.from({ length: 5 }, () => new Float32Array(count));
  const level = new Uint8Array(count);
  const descriptors = new Uint8Array(count * DESCRIPTOR_BYTES);
  const descriptorWords = new Int32Array(descriptors.buffer);
  const map = mapToSource(view);
  const patchScale = Math.max(map.x.scale, map.y.scale);
  let done = 0;
  yield* describeKeypoints(heap, levels, (records, index) => {
    const floats = new Float32Array(records.buffer, records.byteOffset, records.length);
    const { scale } = levels[index];
    const [first, end] = [done, (done += records.length / FEATURE_WORDS)];
    const { x: atX, y: atY, score: atScore, angle: atAngle } = Feature.at;
    const { x: across, y: down } = map;
    level.fill(index, first, end);
    size.fill(PATCH_SIZE * scale * patchScale, first, end);
    for (let i = first, at = 0; i < end; i++, at += FEATURE_WORDS) {
      x[i] = Math.fround(floats[at + atX] * scale) * across.scale + across.offset;
      y[i] = Math.fround(floats[at + atY] * scale) * down.scale + down.offset;
      score[i] = floats[at + atScore];
      angle[i] = floats[at + atAngle];
    }
    copyDescriptors(records, descriptorWords, first);
  });
  return { count, x, y, score, level, angle, size, descriptors };
}

function copyDescriptors(records: Int32Array, words: Int32Array, first: number): void {
  const step = FEATURE_WORDS;
  for (let at = Feature.at.descriptor / 4, to = 8 * first; at < records.length; at += step) {
    for (let word = 0; word < 8; word++) words[to++] = records[at + word];
  }
}
