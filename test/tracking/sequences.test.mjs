import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { grayPhoto } from '../support/fixtures.mjs';
import { handHeld } from '../scenes/sequences.mjs';
import { poster } from '../scenes/tracking/artwork.mjs';
import { scoreRun } from './score.mjs';

// The two still spells show one pose under different noise, which alone moves their errors by this much.
const NOISE_PIXELS = 0.05;

test.each([
  ['graf1', 'coffee', 'wasm-simd', 1],
  ['box', 'graf1', 'wasm', 3],
  ['chelsea', 'street', 'wasm-simd', 4],
])('%s is followed before %s for 300 frames on %s', async (name, backdrop, backend, seed) => {
  const target = await grayPhoto(name, { width: 200, height: 150 });
  const background = await grayPhoto(backdrop, { width: 320, height: 240 });
  const vision = await createVision({ backend });
  const tracker = await vision.createTracker(target);
  const records = [];
  for (const { image, truth } of handHeld(target, background, { seed, blur: 0.9 }))
    records.push({ truth, sighting: await tracker.update(image) });
  expect((await vision.stats()).lastBackend).toBe(backend);

  const score = scoreRun(records, target);
  expect(score.foundShare).toBeGreaterThanOrEqual(0.95);
  expect(score.meanError).toBeLessThan(1.5);
  expect(score.endError).toBeLessThanOrEqual(score.startError + NOISE_PIXELS);
  expect(score.jitter).toBeLessThan(0.2);
  expect([0, 1, 2]).toContain(score.framesMissedOnReturn);
  expect(score.falseSightings).toBe(0);
});

test('a small, smeared poster is followed all the while that a third of it is covered', async () => {
  const [target, background] = [poster(200), await grayPhoto('street', { width: 640, height: 480 })];
  const tracker = await (await createVision()).createTracker(target);
  const lost = [];
  let frame = 0;
  for (const { image } of handHeld(target, background, { seed: 4, zoom: 0.5 })) {
    if (!(await tracker.update(image))) lost.push(frame);
    if (++frame === 120) break;
  }
  expect(lost).toEqual([]);
});
