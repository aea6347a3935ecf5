// Runs a view on its input, frame after frame, with one call in flight at most.
import { marked, type Stage } from './drawing/stage';
import { nextPaint } from './page/dom';
import { explain, type Problem } from './problems';
import type { Outcome, Session, Step, View } from './views/view';

// The time shown is the median of this many frames. A still is repeated, since its first call is a cold one, and since
// a tracker spreads its search over several.
export const TIMED_FRAMES = 9;
const MOST_REPEATING_MS = 600;

export interface Audience {
  stage: Stage;
  /** `milliseconds` are those of the latest frames. */
  onOutcome(outcome: Outcome, milliseconds: number[]): unknown;
  /** The view failed on this frame. */
  onFailure(problem: Problem): void;
  /** The input broke off, and is now paused. */
  onBreak(problem: Problem): void;
}

/** Ends when a still has been timed, or when the session's signal aborts. Nothing is shown after that. */
export async function analyse(view: View, session: Session, audience: Audience): Promise<void> {
  const { input, signal } = session;
  const { motion } = input;
  const times: number[] = [];
  let shownSummary: string | undefined;

  const fail = (error: unknown): undefined => {
    if (signal.aborted) return;
    // A video goes on playing, so that the camera can be aimed at something better.
    audience.stage.show(marked(input.picture));
    audience.onFailure(explain(error, view.explanations));
  };
  const run = async (step: Step): Promise<Outcome | undefined> => {
    const start = performance.now();
    const outcome = await step(input.picture);
    if (signal.aborted) return undefined;
    if (times.push(outcome.milliseconds ?? performance.now() - start) > TIMED_FRAMES) times.shift();
    if (motion || outcome.summary !== shownSummary) audience.stage.show(outcome.scene);
    shownSummary = outcome.summary;
    await audience.onOutcome(outcome, times);
    return outcome;
  };

  await afterPaint();
  if (signal.aborted) return;
  const step = await view.start(session).catch(fail);
  while (!signal.aborted) {
    if (!step) audience.stage.show(marked(input.picture));
    const outcome = step && (await run(step).catch(fail));
    if (outcome && (!motion || motion.isPaused) && !isRepeatedEnough(outcome, times)) await afterPaint();
    else if (!motion) return;
    else {
      await motion.advance(signal).catch((error: unknown) => {
        motion.setPaused(true);
        audience.onBreak(explain(error));
      });
    }
  }
}

function isRepeatedEnough({ mayFindMore }: Outcome, times: number[]): boolean {
  if (times.length === TIMED_FRAMES) return true;
  return !mayFindMore && times.reduce((sum, time) => sum + time) > MOST_REPEATING_MS;
}

/** Without a worker a call can hold the thread, so the page gets to show what was pressed first. */
async function afterPaint(): Promise<void> {
  await nextPaint();
  await new Promise((resolve) => setTimeout(resolve));
}
