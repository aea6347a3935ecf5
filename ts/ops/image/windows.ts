// The scaled images that a detector's window slides over, and what it finds there.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Batch } from '../../backends/webgl/batch';
import type { Surface } from '../../backends/webgl/surface';
import { VisionError } from '../../base/errors';
import { roundHalfEven, type Size } from '../../base/rectangles';
import type { GpuCheck } from '../../runtime/operation';

/** The view's image, resized to this size by OpenCV's exact bilinear rule. */
export interface ScanLevel extends Size {
  /** How many of the view's pixels one of the level's spans. At least 1. */
  scale: number;
  /** The size of a window, in the view's pixels. */
  box: Size;
}

/** One level's accepted windows in any order, three numbers each: x and y in its pixels, and the score. */
export type Hits = ArrayLike<number>;

/** A call that accepts more windows than this is refused, so a kernel may stop once it has more. */
export const MAX_HITS = 2e6;

/** Where OpenCV's two detectors differ. */
export interface ScanRules {
  /** Rounds each step of the arithmetic on scales and boxes: to f32, or not at all. */
  precision(value: number): number;
  /** Whether a scale, before any rounding, is still small enough for the image. */
  fits(scale: number, window: Size, image: Size): boolean;
}

export const CASCADE_RULES: ScanRules = {
  precision: Math.fround,
  fits: (scale, window, image) =>
    roundHalfEven(window.width * scale) <= image.width &&
    roundHalfEven(window.height * scale) <= image.height,
};

export const HOG_RULES: ScanRules = {
  precision: (value) => value,
  // Padding may make room for a window in an image that is too small for it.
  fits: (scale, window, image) =>
    scale === 1 ||
    (roundHalfEven(image.width / scale) >= window.width &&
      roundHalfEven(image.height / scale) >= window.height),
};

/** Windows of one level that can be scanned apart from all others. */
export interface ScanPart {
  level: number;
  /** In any unit, the same for all parts of a plan. */
  cost: number;
}

export interface WindowPlan {
  /** In the order of their levels. */
  parts: ScanPart[];
  /** Readies the model in the heap. What it returns scans `parts[part]`, and may stop at over `maxHits`. */
  bind(heap: Heap): (scaled: HeapImage, part: number, maxHits: number) => Hits;
  /** Scans all parts on the GPU, and gives the hits of each level. */
  draw?(batch: Batch, source: Surface): Promise<Hits[]>;
}

/** What a kind of model brings to a detection. */
export interface Scanner {
  window: Size;
  rules: ScanRules;
  /** Absent where it has no shaders. */
  gpuChecks?: GpuCheck[];
  /** What decides its cost, as text. */
  workload?: string;
  plan(levels: ScanLevel[]): WindowPlan;
}

export interface ScaleRange {
  scaleFactor: number;
  /** These two are in source pixels. */
  minSize: Size;
  maxSize: Size;
}

const MAX_SCALES = 1000;
// Scales under `minSize` are free, but are reached one product at a time, as OpenCV rounds each.
const MAX_STEPS = 1e5;

/** From the finest level to the coarsest. `pixel` is the size of one of the image's in source pixels. */
export function planLevels(
  image: Size,
  pixel: Size,
  window: Size,
  { scaleFactor, minSize, maxSize }: ScaleRange,
  { precision, fits }: ScanRules,
): ScanLevel[] {
  const levelAt = (exactScale: number): ScanLevel => {
    const scale = precision(exactScale);
    const round = (length: number): number => roundHalfEven(precision(length));
    const box = { width: round(window.width * scale), height: round(window.height * scale) };
    return { scale, box, width: round(image.width / scale), height: round(image.height / scale) };
  };

  const levels: ScanLevel[] = [];
  for (let scale = 1, steps = 0; fits(scale, window, image); scale *= scaleFactor, steps++) {
    const level = levelAt(scale);
    const width = Math.round(level.box.width * pixel.width);
    const height = Math.round(level.box.height * pixel.height);
    if (width > maxSize.width || height > maxSize.height) break;
    if (width >= minSize.width && height >= minSize.height) levels.push(level);
    if (levels.length > MAX_SCALES || steps > MAX_STEPS) {
      throw new VisionError(
        'invalid-argument',
        `options.scaleFactor of ${scaleFactor} gives more than ${MAX_SCALES} scales: raise it.`,
      );
    }
  }
  if (levels.length > 0) return levels;

  const scale = Math.max(
    minSize.width / pixel.width / window.width,
    minSize.height / pixel.height / window.height,
  );
  const level = levelAt(scale);
  const isAllowed =
    level.box.width < maxSize.width / pixel.width + 1 && level.box.height < maxSize.height / pixel.height + 1;
  return scale >= 1 && isAllowed && fits(scale, window, image) ? [level] : [];
}
