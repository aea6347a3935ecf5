// Evens out exposure. A Haar cascade refuses windows whose grey levels deviate by 10 or less, and so is blind in a
// dim or hazy picture.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { clamp } from '../../base/numbers';
import type { GrayImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { mapLevels, spacedHistogramOf } from '../image/wasm/tones';

/** The share of pixels at each end that may be clipped, so that a lamp or a glint does not decide the range. */
const CLIPPED = 0.002;
/** A narrower range is mostly noise, and is stretched only as much as this one. */
const LEAST_RANGE = 24;
/** Shadows are lifted until the mean is about this bright, but made at most `1 + MOST_LIFT` times as steep. */
const WANTED_MEAN = 0.35;
const MOST_LIFT = 3;
/** A curve that is nowhere steeper than this changes too little to be worth a pass over the pixels. */
const LEAST_GAIN = 1.2;
/** About so many pixels are enough for the histogram. */
const SAMPLES = 2 ** 15;
const PIXELS_A_STEP = 2 ** 21;

/** Pixels from one that is counted to the next. */
const spacingIn = ({ width, height }: Size): number => ((width * height) / SAMPLES) | 1;

/** The new value of each grey level, unless the histogram is that of a well exposed image. */
function curveFor(counts: Int32Array): Uint8Array | undefined {
  const total = counts.reduce((sum, count) => sum + count);
  const limit = (level: number, step: number): number => {
    for (let passed = counts[level]; passed <= CLIPPED * total; passed += counts[level]) level += step;
    return level;
  };
  const low = limit(0, 1);
  const range = Math.max(limit(255, -1) - low, LEAST_RANGE);
  const stretched = (level: number): number => clamp((level - low) / range, 0, 1);

  // The curve t(1 + k) / (1 + kt) acts like a gamma, whose power would differ between engines.
  const mean = counts.reduce((sum, count, level) => sum + count * stretched(level), 0) / total;
  const lift = clamp((WANTED_MEAN - mean) / (mean * (1 - WANTED_MEAN)), 0, MOST_LIFT);
  if ((255 / range) * (1 + lift) < LEAST_GAIN) return undefined;
  return new Uint8Array(256).map((_, level) => {
    const tone = stretched(level);
    return Math.round((255 * tone * (1 + lift)) / (1 + lift * tone));
  });
}

function applyCurve(curve: Uint8Array, pixels: Uint8Array): void {
  for (let i = 0; i < pixels.length; i++) pixels[i] = curve[pixels[i]];
}

/** A copy with its range stretched to all 256 levels and its shadows lifted, or the image itself if it needs neither. */
export function* stretchedInHeap(heap: Heap, image: HeapImage): Steps<HeapImage> {
  const curve = curveFor(yield* spacedHistogramOf(heap, image, spacingIn(image)));
  return curve ? yield* mapLevels(heap, image, curve, heap.newImage(image)) : image;
}

/** The same bytes in script, and in place. It tells whether the image has changed. */
export function* stretchContrast(image: GrayImage): Steps<boolean> {
  const [counts, spacing] = [new Int32Array(256), spacingIn(image)];
  for (let i = 0; i < image.data.length; i += spacing) counts[image.data[i]]++;
  const curve = curveFor(counts);
  for (let at = 0; curve && at < image.data.length; at += PIXELS_A_STEP) {
    applyCurve(curve, image.data.subarray(at, at + PIXELS_A_STEP));
    yield;
  }
  return !!curve;
}
