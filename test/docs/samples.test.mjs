// Runs the code samples of the README and the general recipes, as written. A family's recipes are run beside its tests.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSamples } from './check-samples.mjs';
import { CHECKS as FOR_FACES } from './face-checks.mjs';
import { CHECKS } from './sample-checks.mjs';
import { samplesIn } from './samples.mjs';
import { shootAll } from '../scenes/manual.mjs';

const ALL = [
  'README.md',
  'docs/recipes.md',
  ...['faces', 'models', 'react'].map((name) => `docs/recipes/${name}.md`),
].flatMap(samplesIn);
const SAMPLES = ALL.filter(({ language }) => language !== 'sh');

checkSamples(SAMPLES, new Map([...CHECKS, ...FOR_FACES]), {
  'a small photo': await shootAll(false),
  '12 megapixels': await shootAll(true),
});

// Running them here would run this suite inside itself.
test('each shell command installs and builds for itself', () => {
  const { scripts } = JSON.parse(readFileSync('package.json', 'utf8'));
  const lines = ALL.filter(({ language }) => language === 'sh').flatMap(({ code }) =>
    code.trim().split('\n'),
  );
  expect(lines.length).toBeGreaterThan(0);
  for (const line of lines)
    expect(scripts[/^npm (\w+) +#/.exec(line)[1]]).toMatch(/install-packages.*npm run build/);
});

test('no call of a job is tuned', () => {
  const calls = SAMPLES.flatMap(({ code }) => code.match(/\.detect\(.*/g) ?? []);
  expect(calls.length).toBeGreaterThan(5);
  expect(calls.filter((call) => /maxSide|minNeighbors/.test(call))).toEqual([]);
});
