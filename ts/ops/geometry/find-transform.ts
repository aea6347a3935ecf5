import geometryKernels from 'kernels:geometry';
import { VisionError } from '../../base/errors';
import { numbers, pointList, type CheckedPoints } from '../../base/lists';
import { normalize } from '../../base/matrix';
import { above, anything, fields, integer, optional, real } from '../../base/rules';
import type { Steps } from '../../base/tasks';
import { operation, signature } from '../../runtime/operation';
import { optionsOf } from '../../runtime/options';
import { inRowRanges } from '../image/wasm';
import { agreeing, estimateInSteps } from './fit/estimate';
import { isStrip, reachesOverlap, scatterOfInliers } from './fit/extent';
import { FEW, preferLeastSquares } from './fit/few-pairs';
import { modelRule, type Pairs } from './fit/models';
import type { GeometryOperations } from './types';

const MAX_SAMPLES = 20000;
const MIN_MATCHED_INLIERS = 15;
// More pairs than this would add time and no accuracy, so they only get their verdicts.
const MAX_FITTED = 2 ** 16;
// A pair costs as much as this many pixels of a filter.
const PAIR_COST = 32;

const checkOptions = optionsOf({
  matches: optional(fields({ query: anything, train: anything, distance: anything })),
  model: modelRule,
  threshold: optional(above(0), 3),
  minInliers: optional(integer(1)),
  seed: optional(integer(-Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), 0),
});

/** Pair i joins point `query[i]` of one list to point `train[i]` of the other. */
interface Pairing {
  query: ArrayLike<number>;
  train: ArrayLike<number>;
  distance?: ArrayLike<number>;
}

type PairedLists = Pairing & Record<'from' | 'to', CheckedPoints>;

export const findTransformSignature = signature({
  name: 'findTransform',
  check(givenFrom, givenTo, given) {
    const [from, to] = [pointList(givenFrom, 'from'), pointList(givenTo, 'to')];
    const { matches, ...options } = checkOptions(given);
    const minInliers = options.minInliers ?? (matches ? MIN_MATCHED_INLIERS : 0);
    const pairing = matches ? checkMatches(matches, from, to) : pairByIndex(from, to);
    return { ...options, ...pairing, from, to, minInliers, isMatched: !!matches };
  },
});

export const findTransform = /* @__PURE__ */ operation<GeometryOperations, 'findTransform'>()(
  findTransformSignature,
  {
    kernels: [geometryKernels],
    *wasm(heap, input) {
      const { from, to, query, distance, model, threshold, minInliers } = input;
      const usable = yield* usablePairs(input);
      const order = sampleOf(usable);
      if (distance) order.sort((a, b) => distance[a] - distance[b]);
      yield;
      const pairs = pairsOf(input, order);
      const isSampled = order.length < usable.length;

      const estimation = { ...input, minInliers: isSampled ? 0 : minInliers, maxSamples: MAX_SAMPLES };
      const robust = yield* estimateInSteps(heap, pairs, estimation);
      yield;
      const found = preferLeastSquares(heap, pairs, estimation, robust);
      if (!found) return null;
      yield;
      // Clicks and landmarks do not stand for whole images.
      if (input.isMatched || (order.length > FEW && !found.isOfAll)) {
        const scatters = scatterOfInliers(pairs, found.inliers);
        if (input.isMatched && isStrip([from, to], scatters, model)) return null;
        if (!reachesOverlap([from, to], scatters, found.matrix, model)) return null;
      }

      const inliers = new Uint8Array(query.length);
      let inlierCount = 0;
      yield* inRowRanges(usable.length, PAIR_COST, (first, end) => {
        const part = usable.subarray(first, end);
        const { places } = agreeing(found.matrix, pairsOf(input, part), threshold);
        for (const at of places) inliers[part[at / 4]] = 1;
        inlierCount += places.length;
      });
      return inlierCount < minInliers ? null : { matrix: normalize(found.matrix), inliers, inlierCount };
    },
  },
);

/** The numbers of the pairs in which neither point is skipped. */
function* usablePairs({ from, to, query, train }: PairedLists): Steps<Uint32Array> {
  const usable = new Uint32Array(query.length);
  let count = 0;
  yield* inRowRanges(query.length, PAIR_COST, (first, end) => {
    for (let i = first; i < end; i++) if (from.found[query[i]] && to.found[train[i]]) usable[count++] = i;
  });
  return usable.subarray(0, count);
}

/** One from each of at most `MAX_FITTED` runs. Steps of the golden ratio keep in step with no pattern. */
function sampleOf(usable: Uint32Array): number[] {
  const run = Math.max(1, usable.length / MAX_FITTED);
  const sample: number[] = [];
  for (let i = 0; i < Math.min(usable.length, MAX_FITTED); i++) {
    sample.push(usable[Math.floor(i * run + ((i * 0.618034) % 1) * (run - 1))]);
  }
  return sample;
}

function pairsOf({ from, to, query, train }: PairedLists, chosen: ArrayLike<number>): Pairs {
  const pairs = new Float64Array(4 * chosen.length);
  for (let i = 0; i < chosen.length; i++) {
    pairs[4 * i] = from.x[query[chosen[i]]];
    pairs[4 * i + 1] = from.y[query[chosen[i]]];
    pairs[4 * i + 2] = to.x[train[chosen[i]]];
    pairs[4 * i + 3] = to.y[train[chosen[i]]];
  }
  return pairs;
}

function checkMatches(
  matches: Record<keyof Pairing, unknown>,
  from: CheckedPoints,
  to: CheckedPoints,
): Pairing {
  const query = numbers(integer(0, from.count - 1))(matches.query, 'options.matches.query');
  return {
    query,
    train: numbers(integer(0, to.count - 1), query.length)(matches.train, 'options.matches.train'),
    distance: optional(numbers(real(), query.length))(matches.distance, 'options.matches.distance'),
  };
}

function pairByIndex(from: CheckedPoints, to: CheckedPoints): Pairing {
  if (from.count !== to.count) {
    throw new VisionError(
      'invalid-argument',
      `from has ${from.count} points and to has ${to.count}: pass as many of each, or options.matches.`,
    );
  }
  const indices = new Uint32Array(from.count);
  for (let i = 0; i < indices.length; i++) indices[i] = i;
  return { query: indices, train: indices };
}
