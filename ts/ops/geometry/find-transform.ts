import { VisionError } from '../../base/errors';
import { numbers, pointList, type Points } from '../../base/lists';
import { normalize } from '../../base/matrix';
import { above, anything, fields, integer, optional, real } from '../../base/rules';
import { operation } from '../../runtime/operation';
import { optionsOf } from '../../runtime/options';
import { estimate } from './fit/estimate';
import { isStrip, reachesOverlap, scatterOfInliers } from './fit/extent';
import { preferFitOfAll } from './fit/few-pairs';
import { modelRule } from './fit/models';
import type { GeometryOperations } from './types';

const MAX_SAMPLES = 20000;
const MIN_MATCHED_INLIERS = 15;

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

export const findTransform = operation<GeometryOperations, 'findTransform'>()({
  name: 'findTransform',
  check(givenFrom, givenTo, given) {
    const [from, to] = [pointList(givenFrom, 'from'), pointList(givenTo, 'to')];
    const { matches, ...options } = checkOptions(given);
    const minInliers = options.minInliers ?? (matches ? MIN_MATCHED_INLIERS : options.model.size);
    const pairing = matches ? checkMatches(matches, from, to) : pairByIndex(from, to);
    return { ...options, ...pairing, from, to, minInliers, isMatched: !!matches };
  },
  wasm(heap, { from, to, query, train, distance, isMatched, model, ...settings }) {
    const order: number[] = [];
    for (let i = 0; i < query.length; i++) if (from.found[query[i]] && to.found[train[i]]) order.push(i);
    if (distance) order.sort((a, b) => distance[a] - distance[b]);
    const pairs = new Float64Array(4 * order.length);
    order.forEach((pair, i) => {
      pairs[4 * i] = from.x[query[pair]];
      pairs[4 * i + 1] = from.y[query[pair]];
      pairs[4 * i + 2] = to.x[train[pair]];
      pairs[4 * i + 3] = to.y[train[pair]];
    });

    const estimation = { ...settings, model, maxSamples: MAX_SAMPLES };
    const found = preferFitOfAll(heap, pairs, estimation, estimate(heap, pairs, estimation));
    if (!found) return null;
    const scatters = scatterOfInliers(pairs, found.inliers);
    if (isMatched && isStrip(scatters, model)) return null;
    if (!reachesOverlap([from, to], scatters, found.matrix, model)) return null;
    const inliers = new Uint8Array(query.length);
    for (const i of found.inliers) inliers[order[i]] = 1;
    return { matrix: normalize(found.matrix), inliers, inlierCount: found.inliers.length };
  },
});

function checkMatches(matches: Record<keyof Pairing, unknown>, from: Points, to: Points): Pairing {
  const query = numbers(integer(0, from.count - 1))(matches.query, 'options.matches.query');
  return {
    query,
    train: numbers(integer(0, to.count - 1), query.length)(matches.train, 'options.matches.train'),
    distance: optional(numbers(real(), query.length))(matches.distance, 'options.matches.distance'),
  };
}

function pairByIndex(from: Points, to: Points): Pairing {
  if (from.count !== to.count) {
    throw new VisionError(
      'invalid-argument',
      `from has ${from.count} points and to has ${to.count}: pass as many of each, or options.matches.`,
    );
  }
  const indices = new Uint32Array(from.count).map((_, i) => i);
  return { query: indices, train: indices };
}
