// Rough homographies, from the target's source to the frame's, by matching ORB features.
import type { Heap } from '../../backends/wasm/heap';
import { compose, type Matrix } from '../../base/matrix';
import { estimate } from '../geometry/fit/estimate';
import { MODELS } from '../geometry/fit/models';
import { matchDescriptors } from '../orb/match';
import { findFeatures } from '../orb/orb';
import type { Layer } from './layers';
import { FEATURE_THRESHOLD, type Target } from './target';

// The search starts at the first layer whose longer side is under this, and then tries the one before.
const SEARCH_SIDE = 1100;
const SEARCH_FEATURES = 2500;
const MATCHING = { ratio: 0.9, maxDistance: 64 };

/** The cheapest and likeliest first. None is believed until it has been aligned. */
export function* guessesBySearch(heap: Heap, target: Target, layers: Layer[]): Generator<Matrix> {
  const tooLarge = layers.filter(({ image }) => Math.max(image.width, image.height) >= SEARCH_SIDE).length;
  for (const { image, toSource } of layers
    .slice(0, tooLarge + 1)
    .slice(-2)
    .reverse()) {
    const seen = findFeatures(heap, image, {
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
