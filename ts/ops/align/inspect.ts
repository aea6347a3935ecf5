// Looks for every patch of the overlap where a matrix puts it, and tells how those that agree are spread.
import type { Heap } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import { mahalanobis, scatterOfPoints } from '../geometry/fit/scatter';
import { findPatches, type Patch } from '../registration/patches';
import { cellOf, type Growth } from './grow';
import {
  MIN_CORRELATION,
  overlapOf,
  placePatches,
  SHARP_CORRELATION,
  TRUSTED_CORRELATION,
  type Overlap,
} from './patches';
import type { Pictures } from './picture';

// In pixels of the working level: bent paper and parallax move a patch this far. It may be twice as far off if it
// correlates so well that chance is ruled out.
const MAX_SHIFT = 3;
// The agreeing patches fix a matrix as far as this many of their standard deviations.
const REACH = 6;
// The overlap is cut into about this many cells a side. One with this many patches has a full vote, and gives all
// of it when this share of them agree.
const CELLS = 6;
const FULL_CELL = 6;
const CONVINCING_SHARE = 0.4;
// With no more of the votes than this, two pictures share only a stamp or a letterhead, however well that matches.
export const LEAST_COVERAGE = 0.33;

export interface Candidate extends Growth {
  /** Those that its matrix joins. */
  pictures: Pictures;
  overlap: Overlap;
  patches: Patch[];
  agreeing: Patch[];
  /** The anchors of the patches that agree. */
  points: Point[];
  /** The share of the patches that agree. */
  agreement: number;
  /** The share of the cells' votes that it gets. Dense detail in one place cannot outweigh the rest. */
  coverage: number;
  /** The share of the overlap that is out of the agreeing patches' reach. */
  unreached: number;
  /** Whether a coarser level could do better. */
  isBlurred: boolean;
}

export function inspect(heap: Heap, pictures: Pictures, growth: Growth): Candidate {
  const { levels, matrix, anchors } = growth;
  const patches = findPatches(heap, levels, matrix, placePatches(levels, matrix, anchors));
  const agrees = ({ correlation, shift }: Patch): boolean =>
    correlation > MIN_CORRELATION &&
    Math.hypot(...shift) < (correlation > TRUSTED_CORRELATION ? 2 : 1) * MAX_SHIFT;
  const agreeing = patches.filter(agrees);
  const points = agreeing.map(({ anchor }) => anchor);
  const overlap = overlapOf(pictures, matrix);

  const cells = new Map<number, [all: number, agreeing: number]>();
  for (const patch of patches) {
    const cell = cellOf(patch.anchor, overlap.side / CELLS);
    const [all, found] = cells.get(cell) ?? [0, 0];
    cells.set(cell, [all + 1, found + Number(agrees(patch))]);
  }
  let [votes, given] = [0, 0];
  for (const [all, found] of cells.values()) {
    votes += Math.min(all, FULL_CELL);
    given += Math.min(all, FULL_CELL) * Math.min(1, found / all / CONVINCING_SHARE);
  }

  const distance = mahalanobis(scatterOfPoints(points));
  const sharp = agreeing.filter(({ correlation }) => correlation > SHARP_CORRELATION);
  return {
    ...growth,
    pictures,
    overlap,
    patches,
    agreeing,
    points,
    agreement: agreeing.length / patches.length,
    coverage: given / votes,
    unreached:
      overlap.samples.filter((sample) => distance(...sample) > REACH).length / overlap.samples.length,
    isBlurred: sharp.length < agreeing.length / 2,
  };
}
