// Looks for every patch of the overlap where a matrix puts it, and tells how those that agree are spread.
import type { Heap } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import { mahalanobis, scatterOfPoints } from '../geometry/fit/scatter';
import { findPatches, type Patch } from '../registration/patches';
import { cellOf, type Growth } from './grow';
import { overlapOf, placePatches, type Overlap } from './patches';
import type { Pictures } from './picture';
import { TUNING } from './tuning';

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
  const { trusted, sharp } = TUNING.correlation;
  // A trusted patch may be twice as far off, since chance is ruled out.
  const agrees = ({ correlation, shift }: Patch): boolean =>
    correlation > TUNING.refit.minCorrelation &&
    Math.hypot(...shift) < (correlation > trusted ? 2 : 1) * TUNING.maxShift;
  const agreeing = patches.filter(agrees);
  const points = agreeing.map(({ anchor }) => anchor);
  const overlap = overlapOf(pictures, matrix);

  const cells = new Map<number, [all: number, agreeing: number]>();
  for (const patch of patches) {
    const cell = cellOf(patch.anchor, overlap.side / TUNING.cells);
    const [all, found] = cells.get(cell) ?? [0, 0];
    cells.set(cell, [all + 1, found + Number(agrees(patch))]);
  }
  let [votes, given] = [0, 0];
  for (const [all, found] of cells.values()) {
    votes += Math.min(all, TUNING.cells);
    given += Math.min(all, TUNING.cells) * Math.min(1, found / all / TUNING.convincingShare);
  }

  const distance = mahalanobis(scatterOfPoints(points));
  const unreached = overlap.samples.filter((sample) => distance(...sample) > 2 * TUNING.reach.later);
  return {
    ...growth,
    pictures,
    overlap,
    patches,
    agreeing,
    points,
    agreement: agreeing.length / patches.length,
    coverage: given / votes,
    unreached: unreached.length / overlap.samples.length,
    isBlurred: agreeing.filter(({ correlation }) => correlation > sharp).length < agreeing.length / 2,
  };
}
