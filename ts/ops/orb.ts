import type { Features } from '../api/features';
import type { CpuKernels } from '../core/backend';
import { DESCRIPTOR_BYTES, FEATURE_WORDS, type FeatureRecords } from '../core/feature-kernels';
import { forEachStrip, frameOfPixels, type Frame } from '../core/frame';
import type { Job } from '../core/job';
import { orbLevels, type OrbLevel } from '../core/orb-levels';
import { displayedPixel, type Pixels } from '../core/pixels';
import { anything, flag, integer, optional, real } from '../core/rules';
import { mapToSource, type View } from '../core/view';
import { MASK, optionsOf, requireSameSize, sourceAndMask, viewRules } from './options';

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

export function orb(source: unknown, given?: unknown): Job<Features> {
  const options = checkOptions(given);
  return {
    operation: 'orb',
    runsOn: 'cpu',
    sources: sourceAndMask(source, options),
    signal: options.signal,
    run(backend, [frame, mask]) {
      if (mask) requireSameSize(mask, MASK, frame, 'source');
      return findFeatures(backend, frame, options, mask);
    },
  };
}

/** ORB features in the coordinates of the frame's source. `mask` has the frame's view. */
export function findFeatures(
  backend: CpuKernels,
  frame: Frame,
  settings: Partial<OrbSettings>,
  mask?: Frame,
): Features {
  const { maxFeatures, levels: levelCount, scaleFactor, threshold, spread } = { ...DEFAULTS, ...settings };
  const levels = orbLevels(frame.view.size, levelCount, scaleFactor, maxFeatures);
  const records =
    levels.length > 0
      ? backend.orb(frame, { levels, threshold, spread }, mask && blackAndWhite(mask))
      : new Int32Array(0);
  return inSourceCoordinates(records, levels, frame.view);
}

/** White wherever the mask is not black. It comes before any shrinking, which would blur the difference. */
function blackAndWhite(mask: Frame): Frame {
  const { width, height } = mask.view.region;
  const data = new Uint8Array(width * height);
  forEachStrip(mask, (strip, top) => whitenRows(strip, data, top * width));
  return frameOfPixels({ data, width, height, channels: 1, stride: width }, mask.view, true);
}

/** The sign bits of a negated value are all set unless it is zero. */
function whitenRows(strip: Pixels, target: Uint8Array, next: number): void {
  const { data, width, height, stride, channels } = strip;
  for (let row = 0; row < height * stride; row += stride) {
    const end = row + width * channels;
    if (channels === 1) for (let at = row; at < end; at++) target[next++] = -data[at] >> 8;
    else
      for (let at = row; at < end; at += channels)
        target[next++] = -(displayedPixel(strip, at) & 0xffffff) >> 24;
  }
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
    level[i] = floats[at + 2];
    const { scale } = levels[level[i]];
    x[i] = Math.fround(floats[at] * scale) * map.x.scale + map.x.offset;
    y[i] = Math.fround(floats[at + 1] * scale) * map.y.scale + map.y.offset;
    score[i] = floats[at + 3];
    angle[i] = floats[at + 4];
    size[i] = PATCH_SIZE * scale * patchScale;
    for (let word = 0; word < 8; word++) descriptorWords[8 * i + word] = records[at + 5 + word];
  }
  return { count, x, y, score, level, angle, size, descriptors };
}
