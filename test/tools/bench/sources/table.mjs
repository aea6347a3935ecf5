// Times every call on every kind of source, on the page and through the worker. Runs in pages.
//
// A cell's floor is the bare way to that source's pixels, plus the same call on raw pixels on the page. That call itself
// stands beside its peers in the main benchmark.
import { startTable } from '../../../support/text-table.mjs';
import { elapsed, median } from '../timing.mjs';
import { CALLS, QUICK_CALLS, untimedCallsOf } from './calls.mjs';
import { INPUTS, photoFile } from './inputs.mjs';

const CREATORS = { page: 'createVision', worker: 'createWorkerVision' };
// A row gets the most rounds that fit its time, and never fewer than the least.
const PACES = {
  full: { least: 3, most: 25, milliseconds: 2500 },
  quick: { least: 3, most: 15, milliseconds: 600 },
};
const WORST_GAPS = 8;

const figure = (milliseconds) => milliseconds.toFixed(milliseconds < 10 ? 2 : 0);

/** Gives the cells turns in rotation, after one to warm up, and returns each one's median by its name. */
async function race(cells, { least, most, milliseconds }) {
  const times = cells.map(() => []);
  const round = async () => {
    for (const [i, { input, run }] of cells.entries()) {
      const source = await input.next();
      times[i].push(await elapsed(() => run(source)));
      input.rest?.();
    }
  };
  await round();
  const end = performance.now() + milliseconds;
  for (let done = 0; done < least || (done < most && performance.now() < end); done++) await round();
  return Object.fromEntries(cells.map(({ name }, i) => [name, median(times[i].slice(1))]));
}

/** The times of one call, under names such as 'blob worker' and 'blob bare'. */
async function timeCall({ prepare, takesSource = true, hasState }, instances, inputs, pixels, pace) {
  const runs = {};
  // A tracker that had the turns of several cells would meet a cut at each.
  const runOn = async (thread) =>
    (runs[thread] = (!hasState && runs[thread]) || (await prepare(instances[thread], pixels)));
  const cells = [];
  for (const [kind, input] of Object.entries(takesSource ? inputs : { raw: inputs.raw })) {
    cells.push({ name: `${kind} bare`, input, run: input.bare });
    for (const thread of Object.keys(instances))
      cells.push({ name: `${kind} ${thread}`, input, run: await runOn(thread) });
    // A job's time depends on what it sees, so another picture has a floor of its own.
    if (input.otherPixels)
      cells.push({
        name: `${kind} as raw`,
        input: { next: () => input.otherPixels },
        run: await runOn('page'),
      });
  }
  return race(cells, pace);
}

async function timeSize(size, settings, instances, print) {
  const { calls, sources, pace, photo, photos, videos } = settings;
  const file = await photoFile(size, photo, photos);
  const pixels = await instances.page.read(file);
  const material = {
    pixels,
    bytes: await file.arrayBuffer(),
    type: file.type,
    videos,
    read: instances.page.read,
  };
  const inputs = {};
  for (const kind of new Set(['raw', ...sources])) inputs[kind] = await INPUTS[kind](material);
  const kinds = Object.keys(inputs);
  const title = `${pixels.width}×${pixels.height}`;

  print(`\n${title}, a file of ${Math.round(file.size / 1000)} KB: ms, and the ratio to the floor\n`);
  const printRow = startTable(['Call', ...kinds], print, 36);
  const [gaps, rows] = [[], []];
  for (const call of calls) {
    const times = await timeCall(CALLS[call], instances, inputs, pixels, pace);
    rows.push(times);
    for (const thread of Object.keys(instances)) {
      const cellOf = (kind) => {
        const time = times[`${kind} ${thread}`];
        if (time === undefined) return '';
        if (kind === 'raw' && thread === 'page') return figure(time);
        const floor = times[`${kind} bare`] + (times[`${kind} as raw`] ?? times['raw page']);
        gaps.push({ name: `${call}, ${kind}, ${thread}, ${title}`, time, floor });
        return `${figure(time)} (${(time / floor).toFixed(1)}×)`;
      };
      printRow([`${call}, ${thread}`, ...kinds.map(cellOf)]);
    }
  }
  const bareOf = (kind) => median(rows.flatMap((times) => times[`${kind} bare`] ?? [])) ?? NaN;
  printRow(['The bare decoding or copy', ...kinds.map((kind) => figure(bareOf(kind)))]);
  for (const input of Object.values(inputs)) input.close?.();
  return gaps;
}

function requireKnown(names, known, what) {
  const unknown = names.filter((name) => !known.includes(name));
  if (unknown.length > 0) throw new Error(`There is no ${what} ${unknown}. Choose from ${known.join(', ')}.`);
  return names;
}

/**
 * `sizes` are like '640x480', or 'own' for the file at `photo` as it is. `photos` and `videos` are the addresses of the
 * folders of the tests' photos and clips.
 */
export async function timeSources(options, print) {
  const { quick, sizes = ['640x480', '4000x3000'], backend = 'wasm-simd' } = options;
  const allCalls = Object.keys(CALLS);
  const settings = {
    ...options,
    calls: requireKnown(options.calls ?? (quick ? QUICK_CALLS : allCalls), allCalls, 'call'),
    sources: requireKnown(options.sources ?? Object.keys(INPUTS), Object.keys(INPUTS), 'source'),
    pace: PACES[quick ? 'quick' : 'full'],
  };
  if (sizes.includes('own') && !options.photo) throw new Error("The size 'own' needs a photo.");
  const instances = {};
  for (const [thread, create] of Object.entries(CREATORS))
    instances[thread] = await Ocellus[create]({ backend });
  const untimed = untimedCallsOf(instances.page);
  if (untimed.length > 0) throw new Error(`The table of calls lacks ${untimed}.`);

  const gaps = [];
  for (const name of sizes) {
    const [width, height] = name.split('x').map(Number);
    gaps.push(
      ...(await timeSize(name === 'own' ? undefined : { width, height }, settings, instances, print)),
    );
  }
  print('\nThe worst gaps');
  for (const { name, time, floor } of gaps
    .sort((a, b) => b.time / b.floor - a.time / a.floor)
    .slice(0, WORST_GAPS))
    print(`${(time / floor).toFixed(1)}×  ${name}: ${figure(time)} against ${figure(floor)} ms`);
  for (const vision of Object.values(instances)) await vision.dispose();
}
