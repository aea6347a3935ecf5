// Times the jobs for Ocellus and its peers. Runs in Node and in pages.
import { seededRandom } from '../../conformance/inputs.mjs';
import { referenceGray } from '../../image/reference/gray.mjs';
import { JOBS } from './jobs/index.mjs';
import { geometricMean, race, timed } from './timing.mjs';

const PHOTOS = ['graf1', 'street', 'astronaut'];

// OpenCV.js takes seconds a call at 1080p.
export const SIZES = {
  '480p': { width: 640, height: 480, photos: PHOTOS, frames: 8, rounds: 9 },
  '1080p': { width: 1920, height: 1080, photos: PHOTOS, frames: 4, rounds: 3 },
  '12mp': { width: 4000, height: 3000, photos: ['astronaut'], frames: 2, rounds: 3 },
};

export function jobsFor(ids, size) {
  const unknown = ids.find((wanted) => !JOBS.some(({ id }) => id === wanted));
  if (unknown)
    throw new Error(`There is no job '${unknown}'. The jobs are ${JOBS.map(({ id }) => id).join(' ')}.`);
  return JOBS.filter(({ id, sizes }) => (ids.length === 0 || ids.includes(id)) && sizes.includes(size));
}

/**
 * Frames of a still scene, which differ by up to two levels of noise. One repeated image would let the processor
 * learn its branches, which flatters Ocellus more than its peers.
 */
export function framesOf(photo, count) {
  const random = seededRandom(7);
  const noise = Int8Array.from({ length: 2 ** 16 + 1 }, () => Math.floor(5 * random()) - 2);
  const rgba = Array.from({ length: count }, () => {
    const [data, start] = [new Uint8ClampedArray(photo.data), Math.floor(random() * noise.length)];
    for (let i = 0; i < data.length; i++) if (i % 4 < 3) data[i] += noise[(start + (i >> 2)) % noise.length];
    return { ...photo, data: new Uint8Array(data.buffer) };
  });
  return { rgba, gray: rgba.map((frame) => referenceGray(frame)) };
}

/** `check` gives a contender's answer for the first frame. `turn` times it, each call on the next frame. */
function enter({ run, answer = (result) => result }, frames) {
  let frame = 0;
  return { check: async () => answer(await run(0)), turn: timed(() => run(++frame % frames)) };
}

/**
 * Each contender's median milliseconds for one photo, once all of their answers have been checked. `builds` are
 * of Ocellus, by name; the one called `other` is left out of a job that it cannot do.
 */
export async function timeJob(job, kit, builds, rounds, native) {
  const owned = [];
  try {
    const prepared = await job.prepare({ ...kit, own: (object) => (owned.push(object), object) });
    const frames = kit.gray.length;
    const [turns, answers] = [{}, []];
    for (const [name, build] of Object.entries(builds)) {
      try {
        const { check, turn } = enter(await prepared.ours(build), frames);
        const answer = structuredClone(await check());
        prepared.agree(answer);
        answers.push(answer);
        turns[name] = turn;
      } catch (error) {
        if (name !== 'other') throw error;
      }
    }

    const peers = ['opencv', 'jsfeat']
      .filter((peer) => prepared[peer])
      .map((peer) => [peer, enter(prepared[peer], frames)]);
    if (native && prepared.native) peers.push(['native', await native.enter(job.id, prepared.native)]);
    for (const [peer, { check, turn, boxing }] of peers) {
      const theirs = await check();
      try {
        for (const ours of answers) prepared.agree(ours, theirs, peer);
      } catch (cause) {
        throw new Error(`${job.title}: ${peer} disagrees.`, { cause });
      }
      Object.assign(turns, { [peer]: turn }, boxing && { boxing });
    }
    if (prepared.baseline) turns.baseline = enter(prepared.baseline, frames).turn;
    return await race(turns, { rounds });
  } finally {
    for (const object of owned) object.delete();
  }
}

const COLUMNS = {
  opencv: 'OpenCV.js',
  native: 'Native',
  jsfeat: 'jsfeat',
  scalar: 'Scalar',
  other: 'Other build',
};

export const headings = (columns) => ['Job', 'SIMD', ...columns.map((name) => COLUMNS[name])];

/** The cells of one job's row, from its results on each photo. */
export function summarise(job, results, columns) {
  const has = (name) => results.every((times) => name in times);
  // Native OpenCV is not charged for making Python objects of its keypoints.
  const net = (times, name) => times[name] - ((name === 'native' && times.boxing) || 0);
  const mean = (name) => geometricMean(results.map((times) => net(times, name)));
  const ms = (name) => Number(mean(name).toPrecision(3));
  const ratio = (over, under, digits = 1) => ` (${(mean(over) / mean(under)).toFixed(digits)}×)`;

  const notes = {
    scalar: () => (has('opencv') ? ratio('opencv', 'scalar') : ''),
    native: () => ratio('native', 'simd') + (has('boxing') ? ` + ${ms('boxing')} in Python` : ''),
    other: () => ratio('other', 'simd', 2),
  };
  const cell = (name) => (has(name) ? ms(name) + (notes[name]?.() ?? ratio(name, 'simd')) : '');
  const share = has('baseline')
    ? ` (${(mean('simd') / mean('baseline')).toFixed(2)} of ${job.baseline ?? 'ORB and match'})`
    : '';
  return [job.title, ms('simd') + share, ...columns.map(cell)];
}
