// Picks the faster of two ways by timing the calls that a page really makes: no constant could speak for
// every phone.
import type { Size } from './rectangles';

/** The latest times, in milliseconds, of calls that are alike. */
export interface Timings<Way extends string> {
  times: Partial<Record<Way, number[]>>;
  latest?: Way;
  /** The time spent on `latest` since the other way last had a call. */
  streak: number;
}

const KEPT_TIMES = 7;
// A way's first calls pay for compilation and allocation.
const TRIAL_CALLS = 5;
// A trial ends early when even its best time is this many times the other way's.
const HOPELESS = 3;
// Devices heat up and tabs get busy, so the slower way is retried, with a fiftieth of the time.
const RETRY_SHARE = 50;
const MAX_KINDS_OF_CALL = 64;

export function noTimings<Way extends string>(): Timings<Way> {
  return { times: {}, streak: 0 };
}

/**
 * Whose turn it is. `second` is not tried while `first` takes less than `floorOfSecond`, the least that it
 * could take. There is no `why` while `first` has the turn merely for being first.
 */
export function nextTurn<Way extends string>(
  timings: Timings<Way>,
  [first, second]: [Way, Way],
  floorOfSecond: number,
): { way: Way; why?: string } {
  const [usual, trial] = [timings.times[first] ?? [], timings.times[second] ?? []];
  if (usual.length < TRIAL_CALLS) return { way: first };
  const usualTime = typical(usual);
  if (usualTime < floorOfSecond) return { way: first, why: 'nothing else could be quicker' };

  if (!isTrialOver(trial, usualTime)) return { way: second, why: 'it is being timed' };

  const trialTime = typical(trial);
  const [faster, slower] = trialTime < usualTime ? [second, first] : [first, second];
  const [quick, slow] = [Math.min(usualTime, trialTime), Math.max(usualTime, trialTime)];
  if (timings.latest === faster && timings.streak > RETRY_SHARE * slow) {
    return { way: slower, why: 'it is being timed again' };
  }
  return { way: faster, why: `it was timed at ${quick.toFixed(1)} ms against ${slow.toFixed(1)} ms` };
}

function isTrialOver(times: number[], rivalTime: number): boolean {
  return times.length >= TRIAL_CALLS || (times.length >= 2 && Math.min(...times) > HOPELESS * rivalTime);
}

/** Whether both have had their trials, and `way` is the slower. */
export function hasLost<Way extends string>({ times }: Timings<Way>, way: Way, rival: Way): boolean {
  const [own, rivals] = [times[way] ?? [], times[rival] ?? []];
  return rivals.length >= TRIAL_CALLS && isTrialOver(own, typical(rivals)) && typical(own) >= typical(rivals);
}

export function record<Way extends string>(timings: Timings<Way>, way: Way, milliseconds: number): void {
  const times = (timings.times[way] ??= []);
  if (times.push(milliseconds) > KEPT_TIMES) times.shift();
  timings.streak = (timings.latest === way ? timings.streak : 0) + milliseconds;
  timings.latest = way;
}

/** Ends a way's trial, and all retries, for this kind of call. */
export function ruleOut<Way extends string>(timings: Timings<Way>, way: Way): void {
  timings.times[way] = Array<number>(KEPT_TIMES).fill(Infinity);
}

/** Areas within about 40% of each other share a class. */
export function areaClass({ width, height }: Size): number {
  return Math.round(2 * Math.log2(width * height));
}

/** The timings of each kind of call, for the most recent kinds. */
export class TimingBook<Way extends string> {
  private readonly pages = new Map<string, Timings<Way>>();

  lookUp(kind: string): Timings<Way> {
    let timings = this.pages.get(kind);
    if (timings) return timings;
    if (this.pages.size === MAX_KINDS_OF_CALL) this.pages.delete(this.pages.keys().next().value as string);
    this.pages.set(kind, (timings = noTimings()));
    return timings;
  }

  clear(): void {
    this.pages.clear();
  }
}

function typical(times: number[]): number {
  return [...times].sort((a, b) => a - b)[(times.length - 1) >> 1];
}
