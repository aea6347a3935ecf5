// Evens out exposure. A Haar cascade refuses windows whose grey levels deviate by 10 or less, and so is blind in a
// dim or hazy picture.
import type { GrayImage } from '../../base/pixels';

/** The share of pixels at each end that may be clipped, so that a lamp or a glint does not decide the range. */
const CLIPPED = 0.002;
/** A narrower range is mostly noise, and is stretched only as much as this one. */
const LEAST_RANGE = 24;
/** Shadows are lifted until the mean is about this bright, but made at most `1 + MOST_LIFT` times as steep. */
const WANTED_MEAN = 0.35;
const MOST_LIFT = 3;

/** Stretches the image's range to all 256 levels and lifts its shadows, in place. The arithmetic is exact. */
export function stretchContrast({ data }: GrayImage): void {
  const counts = new Int32Array(256);
  for (let i = 0; i < data.length; i++) counts[data[i]]++;
  const limit = (level: number, step: number): number => {
    for (let passed = counts[level]; passed <= CLIPPED * data.length; passed += counts[level]) level += step;
    return level;
  };
  const low = limit(0, 1);
  const range = Math.max(limit(255, -1) - low, LEAST_RANGE);
  const stretched = (level: number): number => Math.max(0, Math.min(1, (level - low) / range));

  // The curve t(1 + k) / (1 + kt) acts like a gamma, whose power would differ between engines.
  const mean = counts.reduce((sum, count, level) => sum + count * stretched(level), 0) / data.length;
  const lift = Math.max(0, Math.min(MOST_LIFT, (WANTED_MEAN - mean) / (mean * (1 - WANTED_MEAN))));
  const curve = new Uint8Array(256).map((_, level) => {
    const tone = stretched(level);
    return Math.round((255 * tone * (1 + lift)) / (1 + lift * tone));
  });
  for (let i = 0; i < data.length; i++) data[i] = curve[data[i]];
}
