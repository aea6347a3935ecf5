// Moves the sides of a page onto its edges in the source's own pixels. A small network says where each probe crosses
// the edge, a Hough transform finds the line that most agree on, and iteratively reweighted least squares fits it.
import type { Heap } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Pixels } from '../../base/pixels';
import { cornersWhere, type Line } from './lines';
import { logOddsOf, weightsOf } from './network';
import { PROBES, probeSides, REACH, type Probe } from './probes';
import type { Thumbnail } from './thumbnail';
import { EDGE_WEIGHTS } from './weights';

// A probe that is under a thumb must not veto a line.
const STRAY_CHANCE = 0.03;
// What a line loses for the square of each end's distance from the side, in steps.
const DRIFT_COST = 0.01;

/** The offsets at the first and last probe of the likeliest line, and its votes. */
function likeliestEnds(chances: number[][]): number[] {
  const places = 2 * REACH + 1;
  const votes = new Float32Array(PROBES * places);
  chances.forEach((row, i) => {
    for (let k = 0; k < places; k++) {
      votes[i * places + k] = Math.log(
        STRAY_CHANCE + row[k] + (row[Math.max(0, k - 1)] + row[Math.min(places - 1, k + 1)]) / 2,
      );
    }
  });
  let best = [0, 0, -Infinity];
  for (let first = -REACH; first <= REACH; first++) {
    for (let last = -REACH; last <= REACH; last++) {
      const stride = places + (last - first) / (PROBES - 1);
      let sum = -DRIFT_COST * (first * first + last * last);
      for (let at = REACH + 0.5 + first, i = 0; i < PROBES; i++, at += stride) sum += votes[at | 0];
      if (sum > best[2]) best = [first, last, sum];
    }
  }
  return best;
}

function refineSide(side: Line, probes: Probe[], step: number): Line {
  const chances = probes.map(({ odds }) => {
    const total = odds.reduce((sum, each) => sum + each);
    return odds.map((each) => each / total);
  });
  const [first, last] = likeliestEnds(chances);
  const span = -2 * probes[0].along;
  let [shift, slope] = [(first + last) / 2, (last - first) / span];
  for (const tolerance of [1.6, 1.2, 1]) {
    // The side starts out with the weight of a fraction of a probe, so it stays put where nothing is seen.
    let [total, sumT, sumTT, sumE, sumTE] = [0.01, 0, 0.001 * span ** 2, 0, 0];
    probes.forEach(({ along: t, changes }, i) => {
      const expected = REACH + shift + slope * t;
      let at = 0;
      let weight = 0;
      for (let k = 1; k < 2 * REACH; k++) {
        const merit = chances[i][k] / (1 + ((k - expected) / tolerance) ** 2) ** 2;
        if (merit <= weight) continue;
        at = k;
        weight = merit;
      }
      // The peak of the change of colour places the edge between steps. A change that soars beside it is a rule's.
      const slant = changes[at + 1] - changes[at - 1];
      const bend = 4 * changes[at] - 2 * (changes[at - 1] + changes[at + 1]);
      const error =
        at - expected + (bend > -changes[at] ? clamp(slant / Math.max(bend, 0.01), -0.75, 0.75) : 0);
      total += weight;
      sumT += weight * t;
      sumTT += weight * t * t;
      sumE += weight * error;
      sumTE += weight * t * error;
    });
    const whole = total * sumTT - sumT * sumT;
    shift += (sumE * sumTT - sumTE * sumT) / whole;
    slope += (sumTE * total - sumE * sumT) / whole;
  }
  const angle = Math.atan2(side.dy, side.dx) + Math.atan(slope * step);
  const [x, y] = [side.x - shift * step * side.dy, side.y + shift * step * side.dx];
  return { x, y, dx: Math.cos(angle), dy: Math.sin(angle) };
}

/** Takes corners in the thumbnail, and gives them in `pixels`. */
export function refineCorners(
  heap: Heap,
  pixels: Pixels,
  thumbnail: Thumbnail,
  corners: Point[],
  weights = weightsOf(EDGE_WEIGHTS),
): Point[] {
  const sides = probeSides(heap, pixels, thumbnail, corners, (cues) =>
    Math.exp(logOddsOf(weights, cues)),
  ).map(({ side, probes }) => refineSide(side, probes, thumbnail.factor / 2));
  return cornersWhere(sides);
}
