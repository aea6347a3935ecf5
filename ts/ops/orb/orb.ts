// Rublee, Rabaud, Konolige and Bradski, "ORB: an efficient alternative to SIFT or SURF", ICCV 2011.
import { Feature } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { anything, flag, integer, optional, real } from '../../base/rules';
import { frameOfPixels, type Frame } from '../../input/frame';
import { mapToSource, planView, type View } from '../../input/view';
import { graySource } from '../../runtime/arguments';
import { operation } from '../../runtime/operation';
import { maskOf, optionsOf, viewRules } from '../../runtime/options';
import { simdFindsCorners } from '../fast/known-answers';
import { readMask, type Mask } from '../fast/mask';
import { loadGray } from '../image/wasm';
import { orbLevels, type OrbLevel } from './levels';
import type { FeatureOperations, Features } from './types';
import { DESCRIPTOR_BYTES, FEATURE_WORDS, orbRecords, type FeatureRecords } from './wasm';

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

export const orb = operation<FeatureOperations, 'orb'>()({
  name: 'orb',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options), mask: maskOf(options) };
  },
  wasm(heap, { source, mask, ...settings }) {
    const { view } = source;
    const kept = mask && loadGray(heap, blackAndWhite(readMask(mask, source), view));
    return findFeatures(heap, loadGray(heap, source), settings, view, kept);
  },
  startChecks: { simd: [simdFindsCorners] },
});

/** ORB features in the coordinates of `image`, or of the source whose `view` it is. */
export function findFeatures(
  heap: Heap,
  image: HeapImage,
  settings: Partial<OrbSettings>,
  view = planView(image, {}, 'the image'),
  mask?: HeapImage,
): Features {
  const { maxFeatures, levels: levelCount, scaleFactor, threshold, spread } = { ...DEFAULTS, ...settings };
  const levels = orbLevels(image, levelCount, scaleFactor, maxFeatures);
  const records =
    levels.length > 0 ? orbRecords(heap, image, { levels, threshold, spread }, mask) : new Int32Array(0);
  return inSourceCoordinates(records, levels, view);
}

/** White wherever the mask keeps. It comes before any shrinking, which would blur the difference. */
function blackAndWhite(keeps: Mask, view: View): Frame {
  const { x: left, y: top, width, height } = view.region;
  const data = new Uint8Array(width * height);
  for (let y = top, next = 0; y < top + height; y++) {
    for (let x = left; x < left + width; x++) data[next++] = keeps(x, y) ? 255 : 0;
  }
  return frameOfPixels({ data, width, height, channels: 1, stride: width }, view, true);
}

function inSourceCoordinates(records: FeatureRecords, levels: OrbLevel[], view: View): Features {
  const count = records.length / FEATURE_WORDS;
  const floats = new Float32Array(records.buffer);
  const [x, y, score, angle, size] = Array.from({ length: 5 }, () => new Float32Array(count));
  const level = new Uint8Array(count);
  const descriptors = new Uint8Array(count * DESCRIPTOR_BYTES);
  const descriptorWords = new Int32Array(descriptors.buffer);
  const map = mapToSource(view);
  const patchScale = Math.max(map.x.scale, map.y.scale);
  for (let i = 0; i < count; i++) {
    const at = i * FEATURE_WORDS;
    level[i] = floats[at + Feature.at.level];
    const { scale } = levels[level[i]];
    x[i] = Math.fround(floats[at + Feature.at.x] * scale) * map.x.scale + map.x.offset;
    y[i] = Math.fround(floats[at + Feature.at.y] * scale) * map.y.scale + map.y.offset;
    score[i] = floats[at + Feature.at.score];
    angle[i] = floats[at + Feature.at.angle];
    size[i] = PATCH_SIZE * scale * patchScale;
    for (let word = 0; word < 8; word++)
      descriptorWords[8 * i + word] = records[at + Feature.at.descriptor / 4 + word];
  }
  return { count, x, y, score, level, angle, size, descriptors };
}
