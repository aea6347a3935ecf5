// Runs a view on an input and shows what it finds. One call is in flight at most, and only the newest is shown.
import type { Vision } from 'ocellus';
import type { Input, Picture } from './inputs/input';
import { nextPaint } from './page/dom';
import { announce, showProblem } from './page/messages';
import { clearReadout, setBusy, showFindings, showTiming } from './page/readout';
import { marked, showScene } from './page/stage';
import type { Outcome, Step, View } from './views/view';

// The time shown is the median of this many frames. A still is repeated, since its first call is a cold one.
const TIMED_FRAMES = 9;
const MOST_REPEATING_MS = 600;

// Figures that change more often cannot be read.
const READOUT_INTERVAL_MS = 200;

export interface Setup {
  view: View;
  /** Absent where no back end runs. */
  vision?: Vision;
  input: Input;
  reference: Picture;
  isPaused: boolean;
}

interface Measurement {
  outcome: Outcome;
  milliseconds: number;
}

let current = new AbortController();
let idle = Promise.resolve();

export function stopAnalysis(): void {
  current.abort();
  setBusy(true);
}

export function startAnalysis(setup: Setup): void {
  stopAnalysis();
  const { signal } = (current = new AbortController());
  idle = idle.then(() => analyse(setup, signal)).catch(showProblem);
}

async function analyse(setup: Setup, signal: AbortSignal): Promise<void> {
  const { view, vision, input, reference, isPaused } = setup;
  const motion = isPaused ? undefined : input.motion;
  const fail = (error: unknown): undefined => void (signal.aborted || showProblem(error));
  const prepare = async (): Promise<Step> => {
    if (!vision) throw new Error('No back end runs in this browser. Ocellus needs WebAssembly or WebGL2.');
    return view.start({ vision, reference, signal });
  };

  if (!signal.aborted) await afterPaint();
  if (signal.aborted) return;
  const step = await prepare().catch(fail);
  const times: number[] = [];
  let lastReadout = -Infinity;

  for (let frames = 0; !signal.aborted; frames++) {
    const measurement = step && (await measure(step, input.picture).catch(fail));
    const stats = measurement && (await vision?.stats().catch(fail));
    if (signal.aborted) return;

    if (measurement && stats) {
      const { outcome, milliseconds } = measurement;
      if (times.push(milliseconds) > TIMED_FRAMES) times.shift();
      if (motion || frames === 0) showScene(outcome.scene);
      if (!motion || performance.now() - lastReadout > READOUT_INTERVAL_MS) {
        lastReadout = performance.now();
        showFindings(outcome);
        showTiming(times, stats);
      }
      if (frames === 0) announce(`${view.title}: ${outcome.summary}`);
    } else {
      // A video goes on playing, so that the camera can be aimed at something better.
      showScene(marked(input.picture));
      clearReadout('No result');
    }
    setBusy(false);

    if (!motion && (!stats || isTimedEnough(times))) return;
    await (motion ? motion.advance(signal) : afterPaint());
  }
}

async function measure(step: Step, frame: Picture): Promise<Measurement> {
  const start = performance.now();
  const outcome = await step(frame);
  return { outcome, milliseconds: performance.now() - start };
}

function isTimedEnough(times: number[]): boolean {
  return times.length === TIMED_FRAMES || times.reduce((sum, time) => sum + time) > MOST_REPEATING_MS;
}

/** A call can hold the thread, so the page gets to show what was pressed first. */
async function afterPaint(): Promise<void> {
  await nextPaint();
  await new Promise((resolve) => setTimeout(resolve));
}
