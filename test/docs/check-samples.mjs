// Runs a manual's code samples as written. Each heading that has some needs a check, which says what they must give.
import { describe, expect, test } from 'vitest';
import { useProject } from './project.mjs';

/** Gives a map from headings to checks, and the function that adds one. `declare(suite, ...code)` declares its tests. */
export function newChecks() {
  const checks = new Map();
  return [checks, (heading, languages, declare) => checks.set(heading, { languages, declare })];
}

/** Tests each of `samples` on each of `shots`, which are results of `shootAll` by name. `isEarlier` marks an old manual. */
export function checkSamples(samples, checks, shots, { isEarlier = false } = {}) {
  const suite = {
    isEarlier,
    project: useProject(),
    shots: Object.values(shots),
    atEachSize: test.each(Object.entries(shots)),
  };
  for (const heading of new Set(samples.map((sample) => sample.heading))) {
    const own = samples.filter((sample) => sample.heading === heading);
    const { languages, declare } = checks.get(heading) ?? {};
    describe(heading, () => {
      test('every sample has a test', () => expect(own.map(({ language }) => language)).toEqual(languages));
      declare?.(suite, ...own.map(({ code }) => code));
    });
  }
}

export const outputOf = (page) => page.locator('output:not(:empty)').textContent();

/** Runs in the page: plays a canvas as a camera would, after `draw(context)`, which may change at any time. */
export async function startCamera([width, height]) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  globalThis.draw = () => context.fillRect(0, 0, width, height);
  setInterval(() => globalThis.draw(context), 100);
  globalThis.video = Object.assign(document.createElement('video'), {
    muted: true,
    srcObject: canvas.captureStream(),
  });
  await document.body.appendChild(globalThis.video).play();
}
