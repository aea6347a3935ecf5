// Shows what the workbench's view finds. Only the newest analysis is shown.
import { analyse, type Audience } from './analysis';
import { Stage } from './drawing/stage';
import { currentEngine, engineCode, type Running } from './engine';
import { showCode } from './page/code';
import { byId } from './page/dom';
import { download } from './page/files';
import { intakeOf, scriptsOf, writePage } from './page/listing';
import { announce, showProblem } from './page/messages';
import { showInput } from './page/pickers';
import { clearReadout, setBusy, showFindings, showTiming } from './page/readout';
import type { Pictures } from './pictures';
import type { Outcome, View } from './views/view';

// Figures that change more often cannot be read.
const READOUT_INTERVAL_MS = 200;

export const stage = new Stage(byId<HTMLCanvasElement>('picture'));

let current = new AbortController();
let idle = Promise.resolve();
let latest: Outcome | undefined;

export function stopAnalysis(): void {
  current.abort();
  latest = undefined;
  setBusy(true);
}

export function startAnalysis(view: View, pictures: Pictures): void {
  stopAnalysis();
  const { signal } = (current = new AbortController());
  const { input } = pictures;
  showInput(input, view);
  for (const type of ['play', 'pause'])
    input.motion?.addEventListener(type, () => showInput(input, view), { signal });

  const previous = idle;
  const run = async (): Promise<void> => {
    const engine = await currentEngine();
    const [snippet, opening] = [view.code(input), engineCode(engine)];
    if (!signal.aborted)
      showCode(
        writePage(snippet, opening, input, view.sourceLabel),
        intakeOf(input),
        scriptsOf(snippet, opening),
      );
    await previous;
    await analyse(view, { ...pictures, vision: engine.vision, signal }, audienceOf(view, engine, signal));
  };
  idle = run().catch(showFailure);
}

export async function downloadResult(): Promise<void> {
  const button = byId('download');
  if (!latest?.download || button.ariaBusy) return;
  button.ariaBusy = 'true';
  await latest.download().then(download, showProblem);
  button.ariaBusy = null;
}

function showFailure(error: unknown): void {
  latest = undefined;
  showProblem(error);
  clearReadout('No result');
  setBusy(false);
}

function audienceOf(view: View, { vision, backend }: Running, signal: AbortSignal): Audience {
  let [lastReadout, timer] = [-Infinity, 0];
  return {
    stage,
    async onOutcome(outcome, milliseconds) {
      const { lastBackend } = await vision.stats();
      const readOut = (): void => {
        if (signal.aborted || latest !== outcome) return;
        if (lastReadout < 0) announce(`${view.title}: ${outcome.summary}`);
        lastReadout = performance.now();
        showFindings(outcome);
        if (lastBackend) showTiming(milliseconds, lastBackend, backend);
        setBusy(false);
      };
      if (!signal.aborted) latest = outcome;
      clearTimeout(timer);
      const wait = lastReadout + READOUT_INTERVAL_MS - performance.now();
      if (wait > 0) timer = window.setTimeout(readOut, wait);
      else readOut();
    },
    onFailure: showFailure,
    onBreak: showProblem,
  };
}
