// Where a HOG detector's windows lie.
//
// Windows share blocks when they are a whole number of block strides apart. Where the window stride does not
// give that, they fall into several interleaved lattices, each with a grid of blocks of its own.
import { VisionError } from '../../base/errors';
import { tiles, type Size } from '../../base/rectangles';
import { refuse } from '../../base/rules';
import { MAX_HITS, type ScanLevel } from '../image/windows';
import { areaOf, AXES, blocksIn, perAxis, positions, type Classifier } from './definition';

/** Checked, with defaults filled in. */
export interface HogSearch {
  threshold: number;
  stride: Size;
  padding: Size;
}

/** A lattice of windows in one level. */
export interface Scan {
  level: number;
  /** The first window's corner in the level's pixels, which is negative in the padding. */
  left: number;
  top: number;
  windows: Size;
}

export interface WindowSearch {
  classifier: Classifier;
  threshold: number;
  levels: ScanLevel[];
  /** In the order of their levels. */
  scans: Scan[];
  /** In blocks: a window, and the step from one of a scan's windows to the next. */
  window: Size;
  step: Size;
}

const MIN_PADDING_LIMIT = 64;
// These allow the people model a little more than 12 megapixels at a stride of 2.
const MAX_BLOCKS = 2 ** 26;
const MAX_PRODUCTS = 2 ** 39;
const MAX_SCANS = 2 ** 16;
// What making a block costs, in a window's products: for each pixel of it, and for each that it moves on by.
const BLOCK_PIXEL_COST = 16;
const STRIDE_PIXEL_COST = 64;

/** The work between two pauses: about 10 ms with SIMD, and 50 ms without. */
export const MAX_PART_PRODUCTS = 2 ** 28;

export function blockCostOf({
  blockSize,
  blockStride,
}: Pick<Classifier, 'blockSize' | 'blockStride'>): number {
  return BLOCK_PIXEL_COST * areaOf(blockSize) + STRIDE_PIXEL_COST * areaOf(blockStride);
}

/** 8 pixels, unless the windows would then share too few of the model's blocks. */
export function defaultStride({ blockStride }: Classifier): Size {
  return perAxis((axis) =>
    8 % blockStride[axis] === 0 || blockStride[axis] % 8 === 0 ? 8 : blockStride[axis],
  );
}

export function greatestCommonDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestCommonDivisor(b, a % b);
}

export function checkPadding({ windowSize }: Classifier, padding: Size, owner: string): void {
  for (const axis of AXES) {
    const limit = Math.max(windowSize[axis], MIN_PADDING_LIMIT);
    if (padding[axis] > limit) refuse(`${owner}.padding`, `at most ${limit} in ${axis}`, padding[axis]);
  }
}

export function planSearch(classifier: Classifier, levels: ScanLevel[], options: HogSearch): WindowSearch {
  const { windowSize, blockStride, weights } = classifier;
  const { threshold, stride } = options;
  const unit = perAxis((axis) => greatestCommonDivisor(stride[axis], blockStride[axis]));
  const padding = perAxis((axis) => Math.ceil(options.padding[axis] / unit[axis]) * unit[axis]);
  const step = perAxis((axis) => stride[axis] / unit[axis]);
  const pitch = perAxis((axis) => step[axis] * blockStride[axis]);
  const scans: Scan[] = [];
  const search = { classifier, threshold, levels, scans, window: blocksIn(windowSize, classifier), step };

  let blocksLeft = Math.min(MAX_BLOCKS, MAX_PRODUCTS / (weights.length + blockCostOf(classifier)));
  levels.forEach((size, level) => {
    const padded = perAxis((axis) => size[axis] + 2 * padding[axis]);
    const starts = perAxis((axis) => Math.min(pitch[axis], padded[axis] - windowSize[axis] + 1));
    for (const { x, y } of tiles(starts, stride.width, stride.height)) {
      const windows = positions({ width: padded.width - x, height: padded.height - y }, windowSize, pitch);
      blocksLeft -= areaOf(blocksUnder(windows, search));
      scans.push({ level, left: x - padding.width, top: y - padding.height, windows });
      if (blocksLeft >= 0 && scans.length <= MAX_SCANS) continue;
      throw new VisionError(
        'too-large',
        'options.stride and options.scaleFactor give too many windows for this source and model: pass ' +
          "maxSide, a larger scaleFactor, or a stride that is a multiple of the model's blockStride.",
      );
    }
  });
  return search;
}

/** The grid of blocks that a lattice of windows covers. */
export function blocksUnder(windows: Size, { window, step }: WindowSearch): Size {
  return perAxis((axis) => (windows[axis] - 1) * step[axis] + window[axis]);
}

/** Cuts the scans into parts that cover at most this many blocks, or one window. */
export function splitScans({ classifier, window, step }: WindowSearch, scans: Scan[], blocks: Size): Scan[] {
  const { blockStride } = classifier;
  const most = positions(blocks, window, step);
  return scans.flatMap(({ level, left, top, windows }) =>
    tiles(windows, most.width || 1, most.height || 1).map((part) => ({
      level,
      left: left + part.x * step.width * blockStride.width,
      top: top + part.y * step.height * blockStride.height,
      windows: part,
    })),
  );
}

/** Gathers each level's hits from the scores of its scans. */
export class HitList {
  readonly byLevel: number[][];
  private count = 0;

  constructor(private readonly search: WindowSearch) {
    this.byLevel = search.levels.map(() => []);
  }

  /** Whether there are so many that the call will be refused. */
  get isFull(): boolean {
    return this.count > MAX_HITS;
  }

  /** Adds a row of a scan's windows, whose scores lie `pitch` apart from `first`. */
  addRow(
    { level, left, top, windows }: Scan,
    y: number,
    scores: Float32Array,
    first: number,
    pitch: number,
  ): void {
    if (this.isFull) return;
    const { classifier, threshold, step } = this.search;
    const { blockStride, variant } = classifier;
    const { width } = windows;
    for (let x = 0; x < width; x++) {
      const score = scores[first + x * pitch];
      if (score < threshold || (score === threshold && variant === 'acl')) continue;
      this.count++;
      this.byLevel[level].push(
        left + x * step.width * blockStride.width,
        top + y * step.height * blockStride.height,
        score,
      );
    }
  }
}
