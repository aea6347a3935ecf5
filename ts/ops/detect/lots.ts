// Cuts a detection's work into tasks for several threads: large ones first, and small ones to even out the end.
import type { Candidate } from './poses';
import type { Plan } from './steps';

/** A task is at most about this share of one thread's work, and at least this. */
const [LARGEST_SHARE, LEAST_SHARE] = [1 / 3, 1 / 16];

/** Lists of parts, the dearest first. Each thread with a part of a pass has to draw its image, so small ones stay whole. */
export function lotsOfParts({ parts }: Plan, threads: number): number[][] {
  const costOf = (lot: number[]): number => lot.reduce((sum, part) => sum + parts[part].cost, 0);
  const all = [...parts.keys()];
  const threadCost = costOf(all) / threads;
  const cut = (lot: number[], by: (part: number) => number): number[][] => {
    if (costOf(lot) <= LARGEST_SHARE * threadCost) return [lot];
    const pieces: number[][] = [];
    lot.forEach((part, i) => {
      const last = pieces[pieces.length - 1];
      if (last && (by(part) === by(lot[i - 1]) || costOf(last) < LEAST_SHARE * threadCost)) last.push(part);
      else pieces.push([part]);
    });
    return pieces;
  };
  return cut(all, (part) => parts[part].pass)
    .flatMap((lot) => cut(lot, (part) => parts[part].level))
    .flatMap((lot) => cut(lot, (part) => part))
    .sort((a, b) => costOf(b) - costOf(a));
}

/** Runs of candidates, in their order. Each is a share of what is left, and none but the last is under `least`. */
export function lotsOfCandidates(candidates: Candidate[], threads: number, least: number): Candidate[][] {
  const lots: Candidate[][] = [];
  for (let first = 0; first < candidates.length; first += lots[lots.length - 1].length) {
    const share = Math.max(LARGEST_SHARE * (candidates.length - first), LEAST_SHARE * candidates.length);
    lots.push(candidates.slice(first, first + Math.max(least, Math.ceil(share / threads))));
  }
  return lots;
}

const FIELDS = 7;

/** Numbers cross to another thread many times faster than objects. Landmarks are left behind. */
export function packCandidates(candidates: Candidate[]): Float64Array {
  const packed = new Float64Array(FIELDS * candidates.length);
  candidates.forEach(({ centreX, centreY, width, height, angle, score, neighbors }, i) =>
    packed.set([centreX, centreY, width, height, angle, score, neighbors], FIELDS * i),
  );
  return packed;
}

export function unpackCandidates(packed: Float64Array): Candidate[] {
  const candidates: Candidate[] = [];
  for (let at = 0; at < packed.length;) {
    const next = (): number => packed[at++];
    candidates.push({
      centreX: next(),
      centreY: next(),
      width: next(),
      height: next(),
      angle: next(),
      score: next(),
      neighbors: next(),
    });
  }
  return candidates;
}
