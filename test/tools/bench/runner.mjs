// What Node and a page both do with the library and its peers, once they have loaded them.
import { JOBS } from './jobs/index.mjs';
import { framesOf, timeJob } from './suite.mjs';

/** `library` and `otherLibrary` are `{ createVision, models }`; `tools` are the rest of a job's kit. */
export async function startRunner(library, tools, otherLibrary, native) {
  const start = async ({ createVision, models }, backend) => ({
    vision: await createVision({ backend }),
    models,
  });
  const builds = { simd: await start(library, 'wasm-simd'), scalar: await start(library, 'wasm') };
  if (otherLibrary) builds.other = await start(otherLibrary, 'wasm-simd');
  let scenes;
  return {
    load: (photos, frames) => void (scenes = photos.map((photo) => framesOf(photo, frames))),
    /** Gives the times for each of the loaded photos. */
    async time(id, rounds) {
      const [job, results] = [JOBS.find((candidate) => candidate.id === id), []];
      for (const scene of scenes) {
        results.push(await timeJob(job, { ...tools, ...builds.simd, ...scene }, builds, rounds, native));
      }
      return results;
    },
  };
}
