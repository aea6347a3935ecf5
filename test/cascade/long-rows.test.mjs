import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { WASM_BACKENDS } from '../support/backends.mjs';
import { makeCascade } from './random-cascades.mjs';

// The prefilter cannot judge cells of over 256 pixels, so every window reaches the exact evaluator. If each then
// looked back along its row for the windows that OpenCV skips, this would evaluate 10¹⁰ of them, and never end.
test.each(WASM_BACKENDS)('%s scans a row of windows that all fail in linear time', async (backend) => {
  const cascade = makeCascade({
    featureType: 'lbp',
    width: 54,
    height: 54,
    stages: 1,
    maxTreeSize: 1,
    seed: 1,
  });
  const features = Array.from(cascade.features, (_, i) => [0, 0, 18, 18][i % 4]);
  const vision = await createVision({ backend });
  const source = { data: new Uint8Array(16384 * 700), width: 16384, height: 700 };
  const detect = (threshold, options) =>
    vision.detect(
      source,
      { ...cascade, features, stageThresholds: [threshold] },
      { maxSize: 54, minNeighbors: 0, ...options },
    );
  expect(await detect(1e6)).toEqual([]);
  expect(await detect(-1e6, { region: { x: 0, y: 0, width: 60, height: 54 } })).toHaveLength(4);
});
