import { beforeAll, describe, expect, test } from 'vitest';
import { fingerprint, FINGERPRINTS, scrambledWeights } from '../../ts/ops/hog/known-answers';
import { samplePixels } from '../../ts/ops/image/sample';
import { kitScript, useKit } from '../support/use-kit.mjs';
import { assertSameWindows, randomModel } from './cases.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { referenceGray } from '../image/reference/gray.mjs';
import { referenceHog, referenceScores, referenceWindows } from './reference.mjs';
import { referenceResize } from '../image/reference/resize.mjs';

test('the known HOG answers are those of the plain reference', () => {
  const gray = referenceGray(samplePixels());
  const model = { windowSize: 24, weights: scrambledWeights(144), bias: 1 };
  const scores = (norm) => {
    const windows = referenceScores(referenceResize(gray, { width: 41, height: 32 }), { ...model, norm });
    expect(windows).toHaveLength(6);
    return fingerprint(windows.flatMap(({ x, y, score }) => [x, y, score]));
  };
  expect(FINGERPRINTS).toEqual({
    opencv: expect.closeTo(fingerprint(referenceHog(gray).descriptor), 5),
    acl: expect.closeTo(fingerprint(referenceHog(gray, { variant: 'acl' }).descriptor), 5),
    scores: expect.closeTo(scores('l2-hys'), 5),
  });
});

describe("WebGL2's two sets of detector shaders", () => {
  const browser = useKit('chromium');
  const source = makeSource({ width: 90, height: 150, content: 'patches' });
  const small = (definition) => randomModel(definition, [3, 5]);
  const scaled = (model, factor) => ({ ...model, weights: model.weights.map((weight) => weight * factor) });

  let page;
  beforeAll(async () => {
    page = await browser.open({
      scripts: ['/dist/ocellus.min.js', browser.server.add('text/javascript', kitScript)],
    });
    await page.run(async () => void (globalThis.vision = await Ocellus.createVision({ backend: 'webgl2' })));
  });

  test.each([
    ['Dalal–Triggs', 'the defaults', small({})],
    ['Dalal–Triggs', 'signed gradients without gamma', small({ signed: true, gamma: false })],
    ['Dalal–Triggs', 'a narrow Gaussian and no cap', small({ sigma: 1.5, clip: 2 })],
    [
      'Dalal–Triggs',
      'a low cap and a constant border',
      small({ clip: 0.1, border: 'constant', borderValue: 77 }),
    ],
    ['Dalal–Triggs', 'the most weights that fit', scaled(randomModel({}, [7, 16]), 0.25)],
    ['general', 'more weights', scaled(randomModel({}, [7, 17]), 0.25)],
    ['general', 'large weights', scaled(small({}), 10)],
    ['general', 'a very low cap', small({ clip: 0.001 })],
    ['general', 'another norm', small({ norm: 'l1' })],
  ])('the %s ones score a model with %s', async (shaders, _, model) => {
    const options = { threshold: -1e3, scaleFactor: 1.3, padding: 8, minNeighbors: 0 };
    const { found, isDalalTriggs } = await page.run(
      async (...args) => {
        // Only the Dalal–Triggs shaders have a uniform block.
        let isDalalTriggs = false;
        const undo = Kit.patchGl(
          'bindBufferBase',
          (original, ...args) => ((isDalalTriggs = true), original(...args)),
        );
        return { found: await globalThis.vision.detect(...args).finally(undo), isDalalTriggs };
      },
      ...[source, model, options],
    );
    expect(isDalalTriggs).toBe(shaders === 'Dalal–Triggs');
    expect(found.length).toBeGreaterThan(10);
    assertSameWindows(
      found,
      referenceWindows(referenceGray(source), model, options),
      options.threshold,
      1e-3,
    );
  });

  test.each([
    ['Dalal–Triggs', 'l2-hys', 'float(uint(BIN_MAX)', 'float(16000u'],
    ['general', 'l2', 'exp(falloff', 'exp2(falloff'],
  ])('a GPU that gets the %s ones wrong fails the check', async (_, norm, right, wrong) => {
    const failure = await browser.run(
      async (model, right, wrong) => {
        Kit.patchGl('shaderSource', (original, shader, text) => original(shader, text.replace(right, wrong)));
        const vision = await Ocellus.createVision({ backend: 'webgl2' });
        return Kit.failure(vision.detect(Kit.scene(), model));
      },
      small({ norm }),
      right,
      wrong,
    );
    expect(failure).toMatchObject({ code: 'unsupported', message: expect.stringMatching(/known-answer/) });
  });
});
