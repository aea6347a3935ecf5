// The page's half of `npm run bench -- --engine`.
import { jobsFor, timeJob } from './suite.mjs';

let shared;

async function prepare() {
  const [simd, scalar] = await Promise.all(
    ['wasm-simd', 'wasm'].map((backend) => Ocellus.createVision({ backend })),
  );
  const models = { ...Ocellus.models, parseCascade: Ocellus.parseCascade };
  const loadCascade = async (name) => (await fetch(globalThis.cascadeUrls[name])).text();
  const kit = {
    cv: await globalThis.openCvReady,
    jsfeat: globalThis.jsfeat,
    models,
    loadCascade,
    vision: simd,
  };
  return { kit, instances: { simd, scalar } };
}

export async function timeJobInPage(id, images, rounds) {
  const { kit, instances } = await (shared ??= prepare());
  const [job] = jobsFor([id], images.gray);
  return timeJob(job, { ...kit, ...images }, instances, {}, rounds);
}
