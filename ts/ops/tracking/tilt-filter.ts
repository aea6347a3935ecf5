// Follows a target's tilt over time. It is the one part of a pose that a single frame may leave in doubt.
//
// Of a plane's two poses, the one that continues the motion is kept until the evidence against it adds up (Page,
// "Continuous Inspection Schemes", Biometrika 1954). Then a line is fitted to as many recent tilts as lie on one, by the
// intersection of confidence intervals (Katkovnik, "A New Method for Varying Adaptive Bandwidth Selection", IEEE TSP
// 1999). So a still target is averaged over many frames, and a moving one is not held back.
import type { PoseFit } from './pose';

// How much evidence for the present pose over its mirror image is remembered, as a difference of χ².
const MAX_LEAD = 30;
const MAX_HISTORY = 16;
// Half the width of a confidence interval, and the least slope that is believed, in standard deviations.
const INTERVAL = 1.5;
const MIN_SLOPE = 2;

/** A value, and its change in a frame. */
type Trend = [value: number, slope: number];

export interface TiltTrack {
  /** As measured, the latest first. */
  history: PoseFit[];
  lead: number;
  /** One for each of the tilt's two numbers. */
  trends: Trend[];
}

/** `fits` are this frame's two poses. */
export function followTilt(fits: PoseFit[], last?: TiltTrack): TiltTrack {
  const surprise = ({ parameters }: PoseFit): number =>
    Math.hypot(...(last?.trends ?? []).map(([value, slope], i) => parameters[i] - value - slope));
  const [nearer, mirrored] = [...fits].sort((a, b) => surprise(a) - surprise(b));
  const lead = (last?.lead ?? 0) + mirrored.chiSquared - nearer.chiSquared;
  const history = [lead < 0 ? mirrored : nearer, ...(last?.history ?? [])].slice(0, MAX_HISTORY);
  return {
    history,
    lead: Math.min(Math.abs(lead), MAX_LEAD),
    trends: [0, 1].map((i) => trendOf(history, i)),
  };
}

function trendOf(history: PoseFit[], parameter: number): Trend {
  // Weighted sums of 1, the age t and the value v, and of their products.
  let [n, t, tt, v, tv] = [0, 0, 0, 0, 0];
  let [low, high] = [-Infinity, Infinity];
  let trend: Trend = [history[0].parameters[parameter], 0];
  for (let age = 0; age < history.length; age++) {
    const [weight, measured] = [1 / history[age].tiltVariance, history[age].parameters[parameter]];
    n += weight;
    t += weight * age;
    tt += weight * age * age;
    v += weight * measured;
    tv += weight * age * measured;
    if (age === 0) continue;
    const determinant = n * tt - t * t;
    const [value, slope] = [(tt * v - t * tv) / determinant, (t * v - n * tv) / determinant];
    const margin = INTERVAL * Math.sqrt(tt / determinant);
    [low, high] = [Math.max(low, value - margin), Math.min(high, value + margin)];
    if (!(low <= high)) break;
    // A slope that noise could explain shrinks to nothing, which leaves the mean.
    const believed = slope * Math.max(0, 1 - (MIN_SLOPE ** 2 * n) / (determinant * slope ** 2));
    trend = [(v + believed * t) / n, believed];
  }
  return trend;
}
