// Models, targets, features and pages that 0.2.0 stored still serve.
import { readFileSync } from 'node:fs';
import { createVision } from 'ocellus/align';
import eye from 'ocellus/models/eye';
import faceLbp from 'ocellus/models/face-lbp';
import { describe, expect, test } from 'vitest';
import { cornerError } from '../geometry/reference/projective.mjs';
import { sheet, shareOfWrongInk } from '../scenes/page/sheet.mjs';
import { place, shoot } from '../scenes/tracking/camera.mjs';
import { BACKENDS, useVision } from '../support/backends.mjs';
import { overlap } from '../support/boxes.mjs';
import { fixturePath, grayPhoto, photo, stored } from '../support/fixtures.mjs';
import { digestOf } from './uses.mjs';

const [recorded, { features, page }] = ['models', 'results'].map((name) => stored(name, '0.2.0'));
// Only the `defaults` of each model are recorded, with a digest of the whole. The rest is in the tree already.
const detectors = { ...stored('models'), eye, 'face-lbp': faceLbp };
const modelOf = (name) => ({ ...detectors[name], defaults: recorded[name].defaults });

test.each(Object.keys(recorded))('the model %s is the very one of 0.2.0', (name) =>
  expect(digestOf(modelOf(name))).toBe(recorded[name].digest),
);

describe.each(BACKENDS)('%s', (backend) => {
  const vision = useVision(backend);

  test.each(Object.keys(recorded))('%s finds the same things', async (name) => {
    const [model, { found }] = [modelOf(name), recorded[name]];
    expect(Object.values(found).flat().length).toBeGreaterThan(0);
    for (const [scene, expected] of Object.entries(found)) {
      // Software WebGL2 takes seconds a photo.
      if (backend === 'webgl2' && expected.length === 0) continue;
      const actual = await vision.detect(await photo(scene), model);
      expect(actual, scene).toHaveLength(expected.length);
      // Rounding moves a box by a hundredth of a pixel, and the next network then sees other samples.
      expected.forEach((box, i) => {
        expect(overlap(actual[i], box), scene).toBeGreaterThan(0.9);
        expect(Math.abs(actual[i].score - box.score), scene).toBeLessThan(0.5);
      });
    }
  });
});

describe('other things that were stored', async () => {
  const vision = useVision('wasm-simd');
  const box = await grayPhoto('box');
  const placement = { width: 240, spin: -20, tilt: 15 };
  const frame = shoot(await grayPhoto('street', { width: 400, height: 300 }), [
    { target: box, ...placement },
  ]);
  const errorOf = ({ matrix }) => cornerError(matrix, place(box, frame, placement).matrix, box);

  test('a target is found', async () => {
    const tracker = await (await createVision()).createTracker(readFileSync(fixturePath('0.2.0/box.target')));
    expect(errorOf(await tracker.update(frame))).toBeLessThan(0.5);
  });

  test("features match today's", async () => {
    const today = await vision.orb(frame, { maxFeatures: 1500 });
    const matches = await vision.match(features, today);
    expect(errorOf(await vision.findTransform(features, today, { matches }))).toBeLessThan(8);
  });

  test('a page is flattened, by warp and by scan', async () => {
    const { photo } = sheet();
    const flat = await vision.binarize(await vision.warp(photo, page.matrix, page));
    expect(shareOfWrongInk(flat)).toBeLessThan(0.025);
    expect(shareOfWrongInk(await vision.scan(photo, { page, mode: 'binary' }))).toBeLessThan(0.025);
  });
});
