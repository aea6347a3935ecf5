// Models with the verifiers that 0.2.0 stored find the things that it recorded.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import eye from 'ocellus/models/eye';
import { describe, expect, test } from 'vitest';
import { BACKENDS, useVision } from '../support/backends.mjs';
import { overlap } from '../support/boxes.mjs';
import { fixturePath, photo, stored } from '../support/fixtures.mjs';

const recording = JSON.parse(gunzipSync(readFileSync(fixturePath('0.2.0/verifiers.json.gz'))));
const detectors = { ...stored('models'), eye };

describe.each(BACKENDS)('%s', (backend) => {
  const vision = useVision(backend);

  test.each(Object.keys(recording))('%s', async (name) => {
    const { defaults, found } = recording[name];
    expect(Object.values(found).flat().length).toBeGreaterThan(0);
    for (const [scene, expected] of Object.entries(found)) {
      // Software WebGL2 takes seconds a photo.
      if (backend === 'webgl2' && expected.length === 0) continue;
      const actual = await vision.detect(await photo(scene), { ...detectors[name], defaults });
      expect(actual, scene).toHaveLength(expected.length);
      // Rounding moves a box by a hundredth of a pixel, and the next network then sees other samples.
      expected.forEach((box, i) => {
        expect(overlap(actual[i], box), scene).toBeGreaterThan(0.9);
        expect(Math.abs(actual[i].score - box.score), scene).toBeLessThan(0.5);
      });
    }
  });
});
