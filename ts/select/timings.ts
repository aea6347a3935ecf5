// `'auto'` learns from the calls that a page really makes: no constant could speak for every phone.

export type Side = 'cpu' | 'gpu';

/** The latest times, in milliseconds from call to result, of calls that are alike. */
export interface Timings {
  cpu: number[];
  gpu: number[];
  /** The time spent on `latest` since the other side last had a call. */
  streak: number;
  latest?: Side;
}

const KEPT_TIMES = 7;
// The first calls on a side pay for compilation and allocation.
const TRIAL_CALLS = 5;
// A fenced readback takes at least this long, so a quicker call never starts a GPU.
const QUICKEST_READBACK = 0.4;
// A trial ends early when even its best time is this many times the other side's.
const HOPELESS = 3;
// Devices heat up and tabs get busy, so the slower side is retried, with a fiftieth of the time.
const RETRY_SHARE = 50;
const MAX_KINDS_OF_CALL = 64;

export function noTimings(): Timings {
  return { cpu: [], gpu: [], streak: 0 };
}

/** Whose turn it is. There is no `why` while `first` has it merely for being first. */
export function nextTurn(timings: Timings, first: Side): { side: Side; why?: string } {
  const second = opposite(first);
  if (timings[first].length < TRIAL_CALLS) return { side: first };
  if (first === 'cpu' && typical(timings.cpu) < QUICKEST_READBACK) {
    return { side: 'cpu', why: 'the call is too quick to gain from a GPU' };
  }

  const trial = timings[second];
  const isHopeless = trial.length >= 2 && Math.min(...trial) > HOPELESS * typical(timings[first]);
  if (trial.length < TRIAL_CALLS && !isHopeless) return { side: second, why: 'it is being timed' };

  const faster = typical(timings.gpu) < typical(timings.cpu) ? 'gpu' : 'cpu';
  const [quick, slow] = [typical(timings[faster]), typical(timings[opposite(faster)])];
  if (timings.latest === faster && timings.streak > RETRY_SHARE * slow) {
    return { side: opposite(faster), why: 'it is being timed again' };
  }
  return { side: faster, why: `it was timed at ${quick.toFixed(1)} ms against ${slow.toFixed(1)} ms` };
}

export function record(timings: Timings, side: Side, milliseconds: number): void {
  timings[side] = [...timings[side].slice(1 - KEPT_TIMES), milliseconds];
  timings.streak = (timings.latest === side ? timings.streak : 0) + milliseconds;
  timings.latest = side;
}

/** Ends the GPU's trial, and all retries, for this kind of call. */
export function ruleOutGpu(timings: Timings): void {
  timings.gpu = Array<number>(KEPT_TIMES).fill(Infinity);
}

/** The timings of each kind of call, for the most recent kinds. */
export class TimingBook {
  private readonly pages = new Map<string, Timings>();

  lookUp(kind: string): Timings {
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

function opposite(side: Side): Side {
  return side === 'cpu' ? 'gpu' : 'cpu';
}

function typical(times: number[]): number {
  return [...times].sort((a, b) => a - b)[(times.length - 1) >> 1];
}
