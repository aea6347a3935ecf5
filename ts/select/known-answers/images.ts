import type { Backend } from '../../core/backend';
import { pyramidSteps, type PyramidVariant } from '../../core/pyramid-steps';
import { sampleFrame } from './sample';

/** Of the answers for the sample. test/unit/known-answers.test.mjs derives them from the plain references. */
export const CHECKSUMS = {
  gray: 826497047,
  resize: 3823942071,
  halve: 3467181485,
  sample: 424138021,
  fast: 2921057701,
};

/** FNV-1a. */
export function checksum(numbers: Iterable<number>): number {
  let hash = 0x811c9dc5;
  for (const number of numbers) hash = Math.imul(hash ^ number, 0x01000193);
  return hash >>> 0;
}

async function secondLevel(backend: Backend, variant: PyramidVariant): Promise<Uint8Array> {
  const frame = sampleFrame();
  return (await backend.pyramid(frame, pyramidSteps(frame.view.size, 2, variant)))[1].data;
}

export const imageChecks = {
  gray: async (backend: Backend) => checksum((await backend.gray(sampleFrame())).data) === CHECKSUMS.gray,
  resize: async (backend: Backend) =>
    checksum((await backend.gray(sampleFrame({ maxSide: 31 }))).data) === CHECKSUMS.resize,
  halve: async (backend: Backend) => checksum(await secondLevel(backend, 'opencv')) === CHECKSUMS.halve,
  sample: async (backend: Backend) => checksum(await secondLevel(backend, 'acl-orb')) === CHECKSUMS.sample,
  async fast(backend: Backend) {
    const [corners] = await backend.fast(sampleFrame(), { steps: [], threshold: 20, suppress: true });
    return checksum([...corners].filter((_, i) => i % 4 < 3)) === CHECKSUMS.fast;
  },
};
