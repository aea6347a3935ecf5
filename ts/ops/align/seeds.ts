// The rough matrices that `align` grows. On a form most matches are wrong, so only those count that have supporters
// nearby: the semi-local constraints of Schmid and Mohr, "Local grayvalue invariants for image retrieval", PAMI 1997.
import type { Heap } from '../../backends/wasm/heap';
import { project, type Matrix } from '../../base/matrix';
import { roughFit, type Cluster, type Match, type Seed } from '../registration/search/matches';
import { SEARCH } from '../registration/search/tuning';

export type { Seed };

// This bounds the time that two pictures with only a part in common can take.
export const MAX_GROWTHS = 10;

export interface Matching {
  /** Those that have supporters, the best supported first, and the cluster around each. */
  matches: Match[];
  clusters: Cluster[];
  /** How far from its partner a seed may put a match, in the scene's source. */
  threshold: number;
}

export function isExplained({ from, to }: Match, matrix: Matrix, threshold: number): boolean {
  const [x, y] = project(matrix, ...from);
  return Math.hypot(x - to[0], y - to[1]) < SEARCH.pair.explained * threshold;
}

/** A growth can go astray, so until one `holds`, each match gets a second chance. */
export function isSpentBy(grown: Matrix[], { threshold }: Matching, holds: () => boolean) {
  return (match: Match): boolean =>
    grown.filter((matrix) => isExplained(match, matrix, threshold)).length > (holds() ? 0 : 1);
}

/** A homography of all the matches, and then a simpler map of each of the best clusters. What `isSpent` is left out. */
export function* seedsOf(
  heap: Heap,
  { matches, clusters, threshold }: Matching,
  isSpent: (match: Match) => boolean,
): Generator<Seed | undefined> {
  const used = new Set<Match>();
  const isFresh = (match: Match): boolean => !used.has(match) && !isSpent(match);
  yield roughFit(heap, matches.filter(isFresh), 'homography', threshold);
  for (let left = SEARCH.pair.clusters; left > 0; left--) {
    const members = clusters.find(({ seed }) => isFresh(seed))?.members();
    if (!members) return;
    for (const member of members) used.add(member);
    yield roughFit(heap, members, 'affine', threshold) ?? roughFit(heap, members, 'similarity', threshold);
  }
}
