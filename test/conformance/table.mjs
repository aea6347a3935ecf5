// The one table that every back end must pass, in Node, in pages and under the sanitizers.
// A case is `{ name, hasShaders, run(vision) }`, and throws when an answer is wrong.
import { cascadeCases } from './cases/cascade.mjs';
import { featureCases } from './cases/feature.mjs';
import { flowCases } from './cases/flow.mjs';
import { geometryCases } from './cases/geometry.mjs';
import { hogCases } from './cases/hog.mjs';
import { imageCases } from './cases/image.mjs';
import { pinned } from './pinned.mjs';

export { checkWhileWarming } from './warm-up.mjs';

const CASES = [...imageCases, ...cascadeCases, ...hogCases, ...featureCases, ...geometryCases, ...flowCases];

export function caseNames(backend) {
  return CASES.filter(({ hasShaders }) => hasShaders || backend !== 'webgl2').map(({ name }) => name);
}

export function runCase(name, vision, backend) {
  return CASES.find((candidate) => candidate.name === name).run(pinned(vision, backend));
}
