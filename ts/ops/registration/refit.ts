// The loop that turns a rough matrix into an exact one: place patches by the matrix, find them in the image, fit a
// better matrix to where they were found, and go round again. A plan says where patches go, and when to stop.
import type { Heap } from '../../backends/wasm/heap';
import { compose, determinant, invert, project, type Matrix } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { estimate, type Estimate, type Estimation } from '../geometry/fit/estimate';
import type { Pairs, TransformKind } from '../geometry/fit/models';
import { findPatches, type LevelPair, type Patch } from './patches';
import { PATCH_SIDE } from './wasm';

// A fit needs this many more patches than would fix it.
const SPARE_PATCHES = 3;

/** The `threshold` is in pixels of the image's level. */
export interface RefitSettings extends Pick<Estimation, 'threshold' | 'maxSamples' | 'isEager'> {
  /** A patch that correlates no better than this has no part in the fit. */
  minCorrelation: number;
}

export interface Round {
  levels: LevelPair;
  patches: Patch[];
  /** The first of these that the patches fix is fitted. */
  kinds: TransformKind[];
}

export interface PatchFit {
  /** From the template's source to the image's. */
  matrix: Matrix;
  /** The patches that agree with it. */
  agreeing: Patch[];
  /** Their share of all the patches that could be searched for. */
  share: number;
  /** The centres of the patches that correlate, in the template's source and the image's level, and the fit of those. */
  pairs: Pairs;
  estimate: Estimate;
}

/** In each method, `round` counts from 0. */
export interface RefitPlan {
  settings: RefitSettings;
  /** Nothing, if the matrix leaves no place for patches. */
  place(matrix: Matrix, round: number, last?: PatchFit): Round | undefined;
  accepts(fit: PatchFit, round: number, last?: PatchFit): boolean;
  isFinal(fit: PatchFit, round: number): boolean;
}

/** The last fit that the plan accepted, and whether that was its final one. */
export function* refit(
  heap: Heap,
  start: Matrix,
  plan: RefitPlan,
): Steps<{ fit: PatchFit; isFinal: true } | { fit?: PatchFit; isFinal: false }> {
  let last: PatchFit | undefined;
  for (let round = 0; ; round++) {
    yield;
    const matrix = last?.matrix ?? start;
    const placed = plan.place(matrix, round, last);
    const fit = placed && fitRound(heap, matrix, placed, plan.settings);
    if (!fit || !plan.accepts(fit, round, last)) return { fit: last, isFinal: false };
    if (plan.isFinal(fit, round)) return { fit, isFinal: true };
    last = fit;
  }
}

function fitRound(
  heap: Heap,
  matrix: Matrix,
  { levels, patches, kinds }: Round,
  settings: RefitSettings,
): PatchFit | undefined {
  const { toSource } = levels.imageLevel;
  const found = findPatches(heap, levels, matrix, patches);
  const alike = found.filter(({ correlation }) => correlation > settings.minCorrelation);
  const back = compose(invert(matrix), toSource);
  const pairs = new Float64Array(4 * alike.length);
  alike.forEach(({ corner, shift }, i) => {
    const x = corner[0] + (PATCH_SIDE - 1) / 2;
    const y = corner[1] + (PATCH_SIDE - 1) / 2;
    const centre = project(back, x, y);
    pairs[4 * i] = centre[0];
    pairs[4 * i + 1] = centre[1];
    pairs[4 * i + 2] = x + shift[0];
    pairs[4 * i + 3] = y + shift[1];
  });
  for (const model of kinds) {
    const fit = fitPairs(heap, pairs, model, settings);
    // A camera cannot see the template mirrored.
    if (!fit || !(determinant(fit.matrix) > 0)) continue;
    return {
      matrix: compose(toSource, fit.matrix),
      agreeing: fit.inliers.map((i) => alike[i]),
      share: fit.inliers.length / found.length,
      pairs,
      estimate: fit,
    };
  }
  return undefined;
}

export function fitPairs(
  heap: Heap,
  pairs: Pairs,
  model: TransformKind,
  settings: RefitSettings,
): Estimate | undefined {
  return estimate(heap, pairs, { model, minInliers: model.size + SPARE_PATCHES, ...settings });
}
