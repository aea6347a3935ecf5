// Matches points that all look alike, such as stars, by their places alone.
import type { Heap } from '../../backends/wasm/heap';
import { project } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { finestWithin } from '../image/levels';
import { pixelSizeOf } from '../registration/search/matches';
import { SEARCH } from '../registration/search/tuning';
import { PATCH_SIDE, strongestCorners } from '../registration/wasm';
import type { Pictures } from './picture';
import type { Matching } from './seeds';
import { pairStars } from './wasm';

export function* matchConstellations(heap: Heap, { template, scene }: Pictures): Steps<Matching> {
  const [own, shown] = [template, scene].map(({ pyramid }) => finestWithin(pyramid, SEARCH.scan.side ** 2));
  const ownCorners = strongestCorners(heap, own.image, SEARCH.contrast, PATCH_SIDE);
  yield;
  const shownCorners = strongestCorners(heap, shown.image, SEARCH.contrast, PATCH_SIDE);
  const votes = pairStars(heap, ownCorners, shownCorners, SEARCH.tolerance).map(([x, y, u, v]) => ({
    from: project(own.toSource, x, y),
    to: project(shown.toSource, u, v),
  }));
  const matches = votes.length > SEARCH.pair.minSupport ? votes : [];
  const clusters = matches.map((seed) => ({ seed, support: matches.length - 1, members: () => matches }));
  return { matches, clusters, threshold: SEARCH.tolerance * pixelSizeOf(shown) };
}
