// Runs every code sample of the README and the recipes, as written.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkSamples } from './sample-checks.mjs';
import { samplesIn } from './samples.mjs';
import { shootAll } from './scenes.mjs';

const ALL = ['README.md', 'docs/recipes.md'].flatMap(samplesIn);
const SAMPLES = ALL.filter(({ language }) => language !== 'sh');

checkSamples(SAMPLES, { 'a small photo': await shootAll(false), '12 megapixels': await shootAll(true) });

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

test('every call that searches or reads a photo passes maxSide', () => {
  const calls = SAMPLES.flatMap(
    ({ code }) => code.match(/\.(read|fast|orb|detect|createTracker|update)\(.*/g) ?? [],
  );
  expect(calls.length).toBeGreaterThan(10);
  expect(calls.filter((call) => !call.includes('maxSide'))).toEqual([]);
});
