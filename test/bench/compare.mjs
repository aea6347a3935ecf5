// Times one job on one photo, for Ocellus and its peers. Runs in Node and in pages.
import { race, timed } from './timing.mjs';

/** `instances` are ours, by name. `others` are further contenders, such as native OpenCV. */
export async function compare(job, kit, instances, others, settings) {
  const owned = [];
  try {
    const calls = await job.prepare({ ...kit, own: (object) => (owned.push(object), object) });
    const contenders = { opencv: timed(calls.opencv), ...others };
    if (calls.jsfeat) contenders.jsfeat = timed(calls.jsfeat);
    const expected = await calls.opencv();
    for (const [name, vision] of Object.entries(instances)) {
      calls.agree(await calls.ours(vision), expected);
      contenders[name] = timed(() => calls.ours(vision));
    }
    return await race(contenders, settings);
  } finally {
    for (const object of owned) object.delete();
  }
}
