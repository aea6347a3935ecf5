// Whether a matrix holds over the whole overlap, and not only on a letterhead, a stamp or a frame.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, scaling, type Matrix, type Point } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { mahalanobis, scatterOfPoints } from '../geometry/fit/scatter';
import type { PyramidLevel } from '../image/levels';
import { correlationOf, momentsOf, samplePoints, type Samples } from '../image/wasm/samples';
import { findPatches } from '../registration/patches';
import { cellOf, type Growth } from './grow';
import { checkPrint } from './forms/ink';
import { MIN_CORRELATION, overlapOf, placePatches, SHARP_CORRELATION, TRUSTED_CORRELATION } from './patches';
import type { Picture, Pictures } from './picture';
import { sharesWording } from './forms/wording';

// In pixels of the working level: bent paper and parallax move a patch this far. It may be twice as far off if it
// correlates so well that chance is ruled out.
const MAX_SHIFT = 3;
const MIN_AGREEING = 10;
// At most this share of the overlap may lie so many standard deviations away from the agreeing patches.
const MAX_UNREACHED = 1 / 3;
const REACH = 6;
// The overlap is cut into about this many cells a side. One with this many patches has a full vote, and gives all
// of it when this share of them agree.
const CELLS = 6;
const FULL_CELL = 6;
const CONVINCING_SHARE = 0.4;
// This share of the votes is enough. The second is enough where the rest looks alike when blurred, or may be writing.
const SURE_COVERAGE = 0.6;
const LEAST_COVERAGE = 0.33;
const MIN_RESEMBLANCE = 0.7;
// A confidence that leaves no room for an alternative.
const SURE = 0.9;

export interface Verdict {
  holds: boolean;
  /** On a form, how many patches lack their print. */
  gaps: number;
  /** Whether it holds so well that no alternative need be looked for. */
  isSure: boolean;
  /** The anchors of the patches that agree. */
  points: Point[];
  /** The share of the patches in the overlap that agree. */
  confidence: number;
  /** By which alternatives are ranked. A sliver of overlap agrees easily, so the overlap's size counts too. */
  support: number;
  /** Whether a coarser level could do better. */
  isBlurred: boolean;
}

export type Candidate = Growth & Verdict;

/** With `isForm`, the scene may add to the template's print but must not lack any. */
export function* verify(heap: Heap, pictures: Pictures, growth: Growth, isForm: boolean): Steps<Verdict> {
  const { levels, matrix, anchors } = growth;
  const patches = findPatches(heap, levels, matrix, placePatches(levels, matrix, anchors));
  const agreeing = new Set(
    patches.filter(
      ({ correlation, shift }) =>
        correlation > MIN_CORRELATION &&
        Math.hypot(...shift) < (correlation > TRUSTED_CORRELATION ? 2 : 1) * MAX_SHIFT,
    ),
  );
  yield;
  const points = [...agreeing].map(({ anchor }) => anchor);
  const { samples, side } = overlapOf(pictures, matrix);

  // Cells vote, so that dense detail in one place cannot outweigh the rest.
  const cells = new Map<number, [all: number, agreeing: number]>();
  for (const patch of patches) {
    const cell = cellOf(patch.anchor, side / CELLS);
    const [all, found] = cells.get(cell) ?? [0, 0];
    cells.set(cell, [all + 1, found + Number(agreeing.has(patch))]);
  }
  let [votes, given] = [0, 0];
  for (const [all, found] of cells.values()) {
    votes += Math.min(all, FULL_CELL);
    given += Math.min(all, FULL_CELL) * Math.min(1, found / all / CONVINCING_SHARE);
  }
  const coverage = given / votes;

  const distance = mahalanobis(scatterOfPoints(points));
  const unreached = samples.filter((sample) => distance(...sample) > REACH);
  const supported = new Set(points.map((point) => cellOf(point, side / (2 * CELLS))));
  const rest = samples.filter((sample) => !supported.has(cellOf(sample, side / (2 * CELLS))));
  const isCovered =
    coverage > SURE_COVERAGE ||
    (!isForm && coverage > LEAST_COVERAGE && resemblance(heap, pictures, growth, rest) > MIN_RESEMBLANCE);
  const sharp = [...agreeing].filter(({ correlation }) => correlation > SHARP_CORRELATION);
  const isFixed = agreeing.size >= MIN_AGREEING && unreached.length <= MAX_UNREACHED * samples.length;
  const fits = isFixed && isCovered;
  const print = fits && isForm ? yield* checkPrint(heap, growth, patches, [...agreeing]) : undefined;
  const holds = print?.isComplete ?? fits;
  const isCopy =
    !holds && isForm && isFixed && coverage > LEAST_COVERAGE && (yield* sharesWording(heap, growth, patches));
  const confidence = agreeing.size / patches.length;
  return {
    holds: holds || isCopy,
    gaps: isCopy ? 0 : (print?.gaps ?? 0),
    isSure: isCopy || (holds && confidence > SURE && !print?.gaps),
    points,
    confidence,
    support: side * confidence,
    isBlurred: sharp.length < agreeing.size / 2,
  };
}

/** The correlation of the two pictures at these points of the template, blurred enough to hide parallax. */
function resemblance(heap: Heap, { template, scene }: Pictures, growth: Growth, points: Point[]): number {
  const { levels, matrix } = growth;
  const sample = ({ pyramid }: Picture, working: PyramidLevel, toPicture: Matrix): Samples => {
    const { image, toSource } = pyramid[Math.min(pyramid.indexOf(working) + 2, pyramid.length - 1)];
    return samplePoints(heap, image, compose(invert(toSource), toPicture), points);
  };
  return heap.scope(() =>
    correlationOf(
      momentsOf(
        heap,
        sample(template, levels.templateLevel, scaling(1)),
        sample(scene, levels.imageLevel, matrix),
      ),
    ),
  );
}
