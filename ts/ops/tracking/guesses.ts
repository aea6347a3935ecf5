// Rough poses, each from the target's source to the frame's. None is believed until it has been aligned.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, project, type Matrix } from '../../base/matrix';
import { sameSize } from '../../base/rectangles';
import { followPoints, TRACK_LENGTH } from '../flow/wasm';
import { estimate } from '../geometry/fit/estimate';
import { MODELS } from '../geometry/fit/models';
import { matchDescriptors } from '../orb/match';
import { findFeatures } from '../orb/orb';
import type { Layer } from './layers';
import type { Lock } from './lock';
import type { SteadyPose } from './steady';
import { FEATURE_THRESHOLD, type Target } from './target';

const FLOW_POINTS = 32;
const FLOW_PLAN = { windowSize: 13, backCheck: false };
// The search starts at the first layer whose longer side is under this, and then tries the one before.
const SEARCH_SIDE = 1100;
const SEARCH_FEATURES = 2500;
const MATCHING = { ratio: 0.9, maxDistance: 64 };

/** What is kept of the last frame, when the target was in it. */
export interface Memory extends Lock {
  /** Without the finest, since alignment supplies the precision. */
  layers: Layer[];
  /** What was reported. */
  shown: SteadyPose;
  /** The pose if the target goes on moving as it did. */
  expected: Matrix;
}

/** The last pose, moved as optical flow says that the target's patches have. */
export function guessByFlow(heap: Heap, last: Memory, layers: Layer[]): Matrix | undefined {
  const [before, after] = [last.layers[0], layers[0]];
  if (!before || !after || !sameSize(before.image, after.image)) return undefined;
  const start = compose(invert(before.toSource), last.pose);
  const end = compose(invert(after.toSource), last.expected);
  const count = Math.min(FLOW_POINTS, last.points.length);
  const starts = new Float32Array(TRACK_LENGTH * count);
  for (let i = 0; i < count; i++) {
    const point = last.points[Math.floor((i * last.points.length) / count)];
    starts.set([...project(start, ...point), ...project(end, ...point)], TRACK_LENGTH * i);
  }

  const [previous, next] = [last.layers, layers].map((pyramid) =>
    pyramid.map(({ image }) => heap.copyInImage(image)),
  );
  const tracks = followPoints(heap, previous, next, starts, FLOW_PLAN);
  const pairs: number[] = [];
  for (let at = 0; at < tracks.length; at += TRACK_LENGTH) {
    if (tracks[at + 4] >= 0) pairs.push(tracks[at], tracks[at + 1], tracks[at + 2], tracks[at + 3]);
  }
  const motion = estimate(heap, new Float64Array(pairs), {
    model: MODELS.affine,
    threshold: 1.5,
    minInliers: 6,
    maxSamples: 20,
  });
  return motion && compose(after.toSource, motion.matrix, start);
}

/** Poses from matching ORB features, the cheapest and likeliest first. */
export function* guessesBySearch(heap: Heap, target: Target, layers: Layer[]): Generator<Matrix> {
  const tooLarge = layers.filter(({ image }) => Math.max(image.width, image.height) >= SEARCH_SIDE).length;
  for (const { image, toSource } of layers
    .slice(0, tooLarge + 1)
    .slice(-2)
    .reverse()) {
    const seen = findFeatures(heap, heap.copyInImage(image), {
      maxFeatures: SEARCH_FEATURES,
      threshold: FEATURE_THRESHOLD,
      spread: true,
    });
    for (const { points, descriptors } of target.aspects) {
      const { query, train, distance } = matchDescriptors(heap, descriptors, seen.descriptors, MATCHING);
      const pairs = [...query.keys()]
        .sort((a, b) => distance[a] - distance[b])
        .flatMap((i) => [...points[query[i]], seen.x[train[i]], seen.y[train[i]]]);
      // A few matches fix an affine map far better than a homography.
      for (const [model, minInliers] of [
        [MODELS.homography, 15],
        [MODELS.affine, 6],
      ] as const) {
        const found = estimate(heap, new Float64Array(pairs), {
          model,
          threshold: 4,
          minInliers,
          maxSamples: 1000,
        });
        if (found) yield compose(toSource, found.matrix);
      }
    }
  }
}
