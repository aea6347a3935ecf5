// The one table that every back end must pass, in Node, in pages and under the sanitizers.
// Each test/FAMILY/cases.mjs exports `cases`.
// A case is `{ name, hasShaders, run(vision) }`, and throws when an answer is wrong.
import families from '../support/family-cases.mjs';
import { pinned } from './pinned.mjs';

export { checkWhileWarming } from './warm-up.mjs';

const CASES = families.flatMap(({ cases }) => cases);
// Cases are found by name, so the second of two with one name would never run.
const repeated = CASES.find(({ name }, i) => CASES.findIndex((other) => other.name === name) < i);
if (repeated) throw new Error(`Two cases are named "${repeated.name}".`);

export function caseNames(backend) {
  return CASES.filter(({ hasShaders }) => hasShaders || backend !== 'webgl2').map(({ name }) => name);
}

export function runCase(name, vision, backend) {
  return CASES.find((candidate) => candidate.name === name).run(pinned(vision, backend));
}
