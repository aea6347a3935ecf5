// Greedy non-maximum suppression, with box voting: Gidaris and Komodakis, "Object detection via a multi-region
// and semantic segmentation-aware CNN model", 2015.
import { containmentOf, overlapOf, type Candidate } from './poses';

/** Back ends and threads list hits in any order, so ties are broken here. */
const bestFirst = (a: Candidate, b: Candidate): number =>
  b.score - a.score ||
  a.centreY - b.centreY ||
  a.centreX - b.centreX ||
  a.width - b.width ||
  a.angle - b.angle;

/**
 * From the best candidate down, each joins the cluster of the best leader that `suppresses` it, or leads a new
 * one. A cluster starts with its leader. `suppresses` must be false for boxes that do not touch.
 */
export function cluster(
  candidates: Candidate[],
  suppresses: (leader: Candidate, other: Candidate) => boolean,
): Candidate[][] {
  const clusters: Candidate[][] = [];
  // A grid lists the leaders that touch each of its cells, which keeps the time near linear in a crowd.
  const grid = new Map<number, number[]>();
  const side = candidates.reduce((sum, { width, height }) => sum + width + height, 0) / candidates.length;
  const cellAt = (position: number): number => Math.floor(position / side);
  // The left, top, right and bottom of each leader. Most in a cell do not touch a box, which these show at a glance.
  const edges = new Float64Array(4 * candidates.length);
  const cells: number[][] = [];
  for (const candidate of [...candidates].sort(bestFirst)) {
    const left = candidate.centreX - candidate.width / 2;
    const top = candidate.centreY - candidate.height / 2;
    const right = candidate.centreX + candidate.width / 2;
    const bottom = candidate.centreY + candidate.height / 2;
    let best = clusters.length;
    let count = 0;
    for (let y = cellAt(top); y <= cellAt(bottom); y++) {
      for (let x = cellAt(left); x <= cellAt(right); x++) {
        let leaders = grid.get((y << 15) + x);
        if (!leaders) grid.set((y << 15) + x, (leaders = []));
        cells[count++] = leaders;
        for (let i = 0; i < leaders.length && leaders[i] < best; i++) {
          const at = 4 * leaders[i];
          if (edges[at] > right || edges[at + 1] > bottom || edges[at + 2] < left || edges[at + 3] < top)
            continue;
          if (suppresses(clusters[leaders[i]][0], candidate)) best = leaders[i];
        }
      }
    }
    if (best < clusters.length) clusters[best].push(candidate);
    else {
      clusters.push([candidate]);
      edges.set([left, top, right, bottom], 4 * best);
      for (let i = 0; i < count; i++) cells[i].push(best);
    }
  }
  return clusters;
}

/** The weighted mean of several candidates, with the score of the first. */
export function combine(members: Candidate[], weightOf: (member: Candidate) => number): Candidate {
  const mean = {
    centreX: 0,
    centreY: 0,
    width: 0,
    height: 0,
    angle: 0,
    score: members[0].score,
    neighbors: 0,
  };
  const weights = members.map(weightOf);
  const total = weights.reduce((sum, weight) => sum + weight);
  // A few windows are accepted at any angle, so the angle goes by how many agree.
  const votes = members.reduce((sum, { neighbors }, i) => sum + weights[i] * neighbors, 0);
  members.forEach((member, i) => {
    const share = weights[i] / total;
    mean.centreX += share * member.centreX;
    mean.centreY += share * member.centreY;
    mean.width += share * member.width;
    mean.height += share * member.height;
    mean.angle += (weights[i] * member.neighbors * member.angle) / votes;
    mean.neighbors += member.neighbors;
  });
  const landmarks = members[0].landmarks?.map(
    (_, at) =>
      members.reduce((sum, member, i) => sum + weights[i] * (member.landmarks as number[])[at], 0) / total,
  );
  return landmarks ? { ...mean, landmarks } : mean;
}

/** Keeps a voter that only just passed from having no weight at all. */
const LEAST_WEIGHT = 1e-3;

/** Merges candidates into one for each object. Each votes by how far its score is above `floor`. */
export function suppress(
  candidates: Candidate[],
  { overlap, containment, vote }: { overlap: number; containment: number; vote: number },
  floor: number,
): Candidate[] {
  const suppresses = (a: Candidate, b: Candidate): boolean =>
    overlapOf(a, b) > overlap || containmentOf(a, b) > containment;
  return cluster(candidates, suppresses).map((members) =>
    combine(members, (member) => {
      const votes = member === members[0] || overlapOf(members[0], member) > vote;
      return votes ? Math.max(member.score - floor, LEAST_WEIGHT) : 0;
    }),
  );
}
