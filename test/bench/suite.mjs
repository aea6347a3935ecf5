// Times the jobs for Ocellus and its peers. Runs in Node and in pages.
import { JOBS } from './jobs/index.mjs';
import { geometricMean, race, timed } from './timing.mjs';

export const PHOTOS = ['graf1', 'street', 'astronaut'];

export function jobsFor(ids, size) {
  const isWanted = ({ id, oneSize }) =>
    (ids.length === 0 || ids.includes(id)) && (!oneSize || size.width === 640);
  return JOBS.filter(isWanted);
}

/** Each contender's median milliseconds for one photo. `others` are further contenders, such as native OpenCV. */
export async function timeJob(job, kit, instances, others, rounds) {
  const owned = [];
  try {
    const calls = await job.prepare({ ...kit, own: (object) => (owned.push(object), object) });
    const contenders = { ...others };
    for (const peer of ['opencv', 'jsfeat', 'baseline'])
      if (calls[peer]) contenders[peer] = timed(calls[peer]);
    const expected = await calls.opencv?.();
    for (const [name, vision] of Object.entries(instances)) {
      calls.agree?.(await calls.ours(vision), expected);
      contenders[name] = timed(() => calls.ours(vision));
    }
    return await race(contenders, { rounds });
  } finally {
    for (const object of owned) object.delete();
  }
}

export const COLUMNS = ['Job', 'SIMD', 'OpenCV.js', 'Native', 'jsfeat', 'Scalar'];

/** The cells of one job's row, from its results on each photo. */
export function summarise(job, results, { width, height }) {
  const mean = (name) => geometricMean(results.map((times) => times[name]));
  const ms = (name) => Number(mean(name).toPrecision(3));
  const against = (peer, ours = 'simd') => `${(mean(peer) / mean(ours)).toFixed(1)}×`;
  const has = (name) => name in results[0];
  const peerCell = (peer) => (has(peer) ? `${ms(peer)} (${against(peer)})` : '');

  let note = '';
  if (has('baseline')) note = ` (${(mean('simd') / mean('baseline')).toFixed(2)} of ORB and match)`;
  else if (!has('opencv')) note = ` (${((1e6 * mean('simd')) / (width * height)).toFixed(1)} ns a pixel)`;
  const scalar = has('opencv') ? `${ms('scalar')} (${against('opencv', 'scalar')})` : `${ms('scalar')}`;
  return [job.title, ms('simd') + note, ...['opencv', 'native', 'jsfeat'].map(peerCell), scalar];
}
