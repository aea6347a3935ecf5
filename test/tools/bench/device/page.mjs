// What the parts of the benchmark page share: its query, its report, the jobs and the way of timing them.
import { elapsed, median } from '../timing.mjs';

// Without its defaults a bundled model is OpenCV's own, as if it had been parsed.
const parsed = (name) => ({ ...Ocellus.models[name], defaults: undefined });
const [HAAR, LBP, HOG_PEOPLE] = ['faceHaar', 'faceLbp', 'people'].map(parsed);

export const JOBS_WITH_SHADERS = {
  fast: (vision, source) => vision.fast(source, { threshold: 20 }),
  haar: (vision, source, options) => vision.detect(source, HAAR, options),
  lbp: (vision, source, options) => vision.detect(source, LBP, options),
  face: (vision, source) => vision.detect(source, Ocellus.models.face),
  'face-haar': (vision, source) => vision.detect(source, Ocellus.models.faceHaar),
  'hog-scan': (vision, source) => vision.detect(source, HOG_PEOPLE),
  people: (vision, source) => vision.detect(source, Ocellus.models.people),
  eye: (vision, source) => vision.detect(source, Ocellus.models.eye),
  gray: (vision, source) => vision.gray(source),
  pyramid: (vision, source) => vision.pyramid(source),
  hog: (vision, source) => vision.hog(source),
};
export const JOBS = {
  ...JOBS_WITH_SHADERS,
  orb: (vision, source) => vision.orb(source, { maxFeatures: 1000 }),
};

// `'auto'` needs a dozen calls or so to time both sides. A very slow back end gets fewer.
const WARM_UP = { calls: 24, milliseconds: 1500 };
// A page keeps to one back end, and a GPU that waits for another contender's turn slows its clock.
const TIMING = { rounds: 3, frames: 9, millisecondsARound: 400 };

export const chosen = (name, all) => new URLSearchParams(location.search).get(name)?.split(',') ?? all;

export function chosenSizes(all = ['640x480', '1920x1080']) {
  return chosen('sizes', all).map((size) => {
    const [width, height] = size.split('x').map(Number);
    return { width, height, name: `${width}×${height}` };
  });
}

export function print(text = '') {
  document.getElementById('report').append(`${text}\n`);
  for (const line of text.split('\n')) console.log(line);
}

/** Gives the page a turn, and then gives the input's next frame. */
export async function nextFrame(input) {
  await new Promise((resolve) => setTimeout(resolve));
  return input.next();
}

/** Runs of calls in rotation, each call on a new frame of `input`. Returns each contender's median. */
export async function raceFrames(contenders, input) {
  const run = async (call, calls, milliseconds) => {
    const times = [];
    for (let spent = 0; times.length < calls && spent < milliseconds; spent += times.at(-1)) {
      const source = await nextFrame(input);
      times.push(await elapsed(() => call(source)));
    }
    return times;
  };
  const entries = Object.entries(contenders).map(([name, call]) => ({ name, call, times: [] }));
  for (const { name, call } of entries)
    await run(call, WARM_UP.calls, name === 'auto' ? 4 * WARM_UP.milliseconds : WARM_UP.milliseconds);
  for (let round = 0; round < TIMING.rounds; round++) {
    // Another one starts each round, since a call can leave work behind for the next.
    for (const { call, times } of entries.map((_, i) => entries[(i + round) % entries.length]))
      times.push(...(await run(call, TIMING.frames, TIMING.millisecondsARound)));
  }
  return Object.fromEntries(entries.map(({ name, times }) => [name, median(times)]));
}
