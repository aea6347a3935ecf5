// Every program in the manual of an earlier release still gives right answers.
import { describe, expect, test } from 'vitest';
import { checkSamples } from '../docs/check-samples.mjs';
import { CHECKS } from '../docs/sample-checks.mjs';
import { samplesIn } from '../docs/samples.mjs';
import { shootAll } from '../scenes/manual.mjs';
import { fixturePath, stored } from '../support/fixtures.mjs';
import { CHECKS as FIRST } from './checks-0.1.0.mjs';
import { CHECKS as SECOND } from './checks-0.2.0.mjs';
import { namesOf } from './uses.mjs';

const checks = new Map([...CHECKS, ...FIRST, ...SECOND]);
const shots = { 'a small photo': await shootAll(false) };

describe.each(['0.1.0', '0.2.0'])('%s', (version) =>
  checkSamples(samplesIn(fixturePath(`${version}/samples.md`)), checks, shots, { isEarlier: true }),
);

test.each(Object.entries(stored('names', '0.2.0')))('%s still exports each name of 0.2.0', (entry, names) => {
  const today = namesOf('.', entry);
  expect(names.filter((name) => !today.includes(name))).toEqual([]);
});
