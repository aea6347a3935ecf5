// Moves the sides of a page onto its edges in the photo's own pixels. A perceptron says where each probe crosses the
// edge, a Hough transform finds the line that most agree on, and iteratively reweighted least squares fits it.
import type { Heap } from '../../backends/wasm/heap';
import type { Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Pixels } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import {
  cornersWhere,
  isInFrame,
  lineBetween,
  movedTo,
  placeOn,
  pointOn,
  sidesOf,
  type Line,
  type FitPoint,
} from './lines';
import { PROBES, probeSides, REACH, type Probe } from './probes';
import type { Candidate } from './ranking';
import { factorOf } from './search/wasm';
import { TUNING } from './tuning';

/** The length of a probe's step, in pixels: about an 800th of the photo's longer side. */
export const stepOf = (photo: Size): number => factorOf(photo) / 2;

/** The offsets of the likeliest line at the first and last probe, in steps. */
function likeliestEnds(probes: Probe[]): number[] {
  const { strayChance, driftCost } = TUNING.refine;
  const places = 2 * REACH + 1;
  const votes = new Float32Array(PROBES * places);
  probes.forEach(({ chances }, i) => {
    for (let k = 0; k < places; k++) {
      const beside = chances[Math.max(0, k - 1)] + chances[Math.min(places - 1, k + 1)];
      votes[i * places + k] = Math.log(strayChance + chances[k] + beside / 2);
    }
  });
  let [ends, most] = [[0, 0], -Infinity];
  for (let first = -REACH; first <= REACH; first++) {
    for (let last = -REACH; last <= REACH; last++) {
      const stride = places + (last - first) / (PROBES - 1);
      let sum = -driftCost * (first * first + last * last);
      for (let at = REACH + 0.5 + first, i = 0; i < PROBES; i++, at += stride) sum += votes[at | 0];
      if (sum > most) [ends, most] = [[first, last], sum];
    }
  }
  return ends;
}

/** The likeliest place near the one that is `expected`, in steps from the probe's middle, and its weight. */
function crossingOf({ chances, changes }: Probe, expected: number, tolerance: number): number[] {
  let [at, weight] = [1, 0];
  for (let k = 1; k < 2 * REACH; k++) {
    const merit = chances[k] / (1 + ((k - REACH - expected) / tolerance) ** 2) ** 2;
    if (merit <= weight) continue;
    at = k;
    weight = merit;
  }
  // A parabola through the changes of colour places the edge between steps, unless a printed rule beside it spoils the peak.
  const slant = changes[at + 1] - changes[at - 1];
  const bend = 4 * changes[at] - 2 * (changes[at - 1] + changes[at + 1]);
  const between = bend > -changes[at] ? clamp(slant / Math.max(bend, 0.01), -0.75, 0.75) : 0;
  return [at - REACH + between, weight];
}

function refineSide(side: Line, probes: Probe[], step: number): Line {
  const [first, last] = likeliestEnds(probes);
  const end = probes[PROBES - 1].along;
  const likeliest = lineBetween(pointOn(side, -end, first * step), pointOn(side, end, last * step));
  return TUNING.refine.tolerances.reduce<Line>((line, tolerance) => {
    const points = probes.map((probe): FitPoint => {
      const expected = -placeOn(line, pointOn(side, probe.along))[1] / step;
      const [place, weight] = crossingOf(probe, expected, tolerance);
      return [...placeOn(line, pointOn(side, probe.along, place * step)), weight];
    });
    return movedTo(line, 2 * end, points);
  }, likeliest);
}

/** The part of a side that is in view, since a probe beyond the frame sees nothing. */
function inView(side: Line & { length: number }, frame: Size): Line & { length: number } {
  const points = Array.from({ length: PROBES + 1 }, (_, i) =>
    pointOn(side, side.length * (i / PROBES - 0.5)),
  );
  const seen = points.filter((point) => isInFrame(frame, point, 0));
  return seen.length > 1 ? lineBetween(seen[0], seen[seen.length - 1]) : side;
}

export function refineCorners(heap: Heap, pixels: Pixels, { corners, isFrame }: Candidate): Point[] {
  const step = stepOf(pixels);
  const sides = sidesOf(corners).map((side) => inView(side, pixels));
  const probes = probeSides(heap, pixels, sides, step);
  return cornersWhere(sides.map((side, i) => (isFrame[i] ? side : refineSide(side, probes[i], step))));
}
