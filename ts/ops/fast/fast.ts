import fastKernels from 'kernels:fast';
import imageKernels from 'kernels:image';
import { anything, cap, flag, integer, optional } from '../../base/rules';
import { finish, type Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { maskOf, optionsOf, viewRules } from '../../runtime/options';
import { gpuDownsamples, loadingChecks } from '../image/known-answers';
import { pyramidSteps, type HalveStep } from '../image/pyramid-steps';
import { buildPyramidInSteps, loadGrayInSteps } from '../image/wasm';
import { drawPyramid, loadSurface } from '../image/webgl/images';
import { RING_RADIUS, type Corners } from './corners';
import { filter, inSourceCoordinates, spreadOut, strongest } from './keypoints';
import { gpuFindsCorners, simdFindsCorners } from './known-answers';
import { readMask } from '../image/mask';
import type { CornerOperations, Keypoints } from './types';
import { findCornersInSteps } from './wasm';
import { drawCorners } from './webgl';

const checkOptions = optionsOf({
  threshold: optional(integer(0, 255), 10),
  suppress: optional(flag, true),
  levels: optional(integer(1, 64), 1),
  maxCorners: cap,
  spread: optional(flag, false),
  mask: anything,
  ...viewRules,
});

export const fastSignature = signature({
  name: 'fast',
  check(source, given) {
    const options = checkOptions(given);
    return Object.assign(options, { source: graySource(source, 'source', options), mask: maskOf(options) });
  },
});

export const fast = /* @__PURE__ */ operation<CornerOperations, 'fast'>()(fastSignature, {
  kernels: [imageKernels, fastKernels],
  *wasm(heap, input) {
    const { steps, select } = planCorners(input);
    const base = yield* loadGrayInSteps(heap, input.source);
    const corners: Corners[] = [];
    for (const level of yield* buildPyramidInSteps(heap, base, steps)) {
      corners.push(yield* findCornersInSteps(heap, level, input));
    }
    return yield* select(corners);
  },
  webgl2: {
    checks: ({ source, levels }) => [
      ...loadingChecks(source),
      ...(levels > 1 ? [gpuDownsamples] : []),
      gpuFindsCorners,
    ],
    workload: ({ levels, suppress, threshold }) => `${levels} ${suppress} ${threshold >> 3}`,
    async run(batch, input) {
      const { steps, select } = planCorners(input);
      return finish(
        select(
          await drawCorners(
            batch,
            await drawPyramid(batch, await loadSurface(batch, input.source), steps),
            input,
          ),
        ),
      );
    },
  },
  startChecks: { simd: [simdFindsCorners] },
});

interface Selection {
  source: Frame;
  mask?: Frame;
  levels: number;
  maxCorners: number;
  spread: boolean;
}

/** What both back ends share: the levels to search, and the way from their corners to the result. */
function planCorners(input: Selection): {
  steps: HalveStep[];
  select(corners: Corners[]): Steps<Keypoints>;
} {
  const { source, levels } = input;
  const keeps = input.mask && readMask(input.mask, source);
  const { view } = source;
  return {
    steps: pyramidSteps(view.size, levels).filter(
      ({ width, height }) => Math.min(width, height) > 2 * RING_RADIUS,
    ),
    select: (corners) => selectCorners(corners, input, keeps),
  };
}

function* selectCorners(
  corners: Corners[],
  { source: { view }, maxCorners, spread }: Selection,
  keeps?: ReturnType<typeof readMask>,
): Steps<Keypoints> {
  const all = yield* inSourceCoordinates(corners, view);
  // The mask is read at full size, at the source pixel nearest to each corner.
  const kept = keeps ? yield* filter(all, (i) => keeps(Math.round(all.x[i]), Math.round(all.y[i]))) : all;
  if (kept.count <= maxCorners) return kept;
  return yield* spread ? spreadOut(kept, maxCorners, view.region) : strongest(kept, maxCorners);
}
