import photo from 'photos/coffee.png';
import { TIMED_FRAMES } from '../../analysis';
import { marked } from '../../drawing/stage';
import { openSample } from '../../inputs/stills';
import { fileOf } from '../../page/files';
import { counted, dimensions, medianTime } from '../../page/wording';
import { Strip } from '../strip';
import { defineView } from '../view';
import { Chain, type Call } from './chain';
import { codeOf } from './code';
import { canvasOf, runEach, runWhole } from './run';

/** The step that is on the stage, where 0 is the source. Default: the last. */
let chosen: number | undefined;

const strip = new Strip('Step to show', (index) => (chosen = index));
const chain = new Chain(() => (chosen = undefined));

export const filters = defineView({
  name: 'Filters',
  icon: 'M3 5.5h7M14 5.5h3M3 14.5h3M10 14.5h7M10 5.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M6 14.5a2 2 0 1 0 4 0a2 2 0 1 0-4 0',
  title: 'Chain filters',
  about: 'Each step works on the picture of the one before. The whole chain runs as one call.',
  openSample: () => openSample('Coffee', photo),
  hasDownload: true,
  parts: { tray: strip.element },
  choices: { chain },
  code: () => codeOf(chain.calls()),
  start(_, session) {
    const calls = chain.calls();
    const names = ['Source', ...calls.map(({ name }, i) => `${i + 1} ${name}`)];
    const shown = chosen ?? calls.length;
    let timings: number[][] = [];
    strip.list(names, shown);

    return async (frame) => {
      const each = await runEach(calls, frame, session);
      const whole = await runWhole(calls, frame, session);
      const { max } = await session.vision.measure(whole.pixels, { signal: session.signal });
      session.signal.throwIfAborted();

      timings = [...timings, each.map(({ milliseconds }) => milliseconds)].slice(-TIMED_FRAMES);
      const times = calls.map((_, i) => medianTime(timings.map((ofFrame) => ofFrame[i])));
      const canvases = each.map(canvasOf);
      [frame, ...canvases].forEach((picture, i) => strip.draw(i, picture, times[i - 1] ?? ''));
      const isResult = shown === calls.length;
      const filtered = isResult ? canvasOf(whole) : canvases[shown - 1];
      return {
        summary: isResult
          ? counted(calls.length, 'step')
          : `After ${shown} of ${counted(calls.length, 'step')}`,
        detail: adviceOn(calls, max),
        table: {
          columns: ['filter', 'size', 'time alone'],
          rows: calls.map(({ name }, i) => [name, dimensions(canvases[i]), times[i]]),
        },
        milliseconds: whole.milliseconds,
        scene: marked(filtered ?? frame),
        download: filtered && (() => fileOf(filtered, 'filtered.png', 'image/png')),
      };
    };
  },
});

function adviceOn(calls: Call[], brightest: number): string {
  if (calls.length === 0) return 'Choose a filter, and press Add.';
  return brightest === 0
    ? 'Nothing is left: the result is all black.'
    : 'Each step’s time is that of a call to it alone.';
}
