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
  const windows = referenceScores(referenceResize(gray, { width: 41, height: 32 }), model);
  expect(windows).toHaveLength(6);
  // The GPU lists a few rows column by column.
  windows.sort((a, b) => a.x - b.x || a.y - b.y);
  expect(FINGERPRINTS).toEqual({
    opencv: expect.closeTo(fingerprint(referenceHog(gray).descriptor), 5),
    acl: expect.closeTo(fingerprint(referenceHog(gray, { variant: 'acl' }).descriptor), 5),
    scores: expect.closeTo(fingerprint(windows.flatMap(({ x, y, score }) => [x, y, score])), 5),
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
          'bindBufferRange',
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

  test('a GPU that gets the general ones wrong fails the check, and keeps its other shaders', async () => {
    const { failure, corners } = await browser.run(async () => {
      Kit.patchGl('shaderSource', (original, shader, text) =>
        original(shader, text.replace('exp(falloff', 'exp2(falloff')),
      );
      const vision = await Ocellus.createVision({ backend: 'webgl2' });
      const failure = await Kit.failure(vision.detect(Kit.scene(), { ...Ocellus.models.people, norm: 'l2' }));
      return { failure, corners: (await vision.fast(Kit.scene())).count };
    });
    expect(failure).toMatchObject({ code: 'unsupported', message: expect.stringMatching(/known-answer/) });
    expect(corners).toBeGreaterThan(0);
  });

  test.each(['gets them wrong', 'allows 256 bits a pixel'])(
    'the general ones stand in for the Dalal–Triggs ones on a GPU that %s',
    async (fault) => {
      const [model, options] = [small({}), { threshold: -1e3, scaleFactor: 2, minNeighbors: 0 }];
      const { found, contexts } = await browser.run(
        async (fault, ...args) => {
          const contexts = Kit.watchContexts();
          if (fault === 'gets them wrong') {
            Kit.patchGl('shaderSource', (original, shader, text) =>
              original(shader, text.replace('float(uint(BIN_MAX)', 'float(16000u')),
            );
          } else {
            const isTooWide = (gl) => gl.getParameter(gl.DRAW_BUFFER2) !== gl.NONE;
            Kit.patchGl('checkFramebufferStatus', function (original, target) {
              return isTooWide(this) ? this.FRAMEBUFFER_UNSUPPORTED : original(target);
            });
            Kit.patchGl('drawArrays', function (original, ...args) {
              Kit.assert(!isTooWide(this), 'it drew to a framebuffer that is not supported');
              original(...args);
            });
          }
          const vision = await Ocellus.createVision({ backend: 'webgl2' });
          await vision.detect(...args);
          Kit.patchGl('bindBufferRange', () => Kit.assert(false, 'the Dalal–Triggs shaders ran'));
          return { found: await vision.detect(...args), contexts: contexts.length };
        },
        ...[fault, source, model, options],
      );
      expect([contexts, found.length > 10]).toEqual([1, true]);
      assertSameWindows(
        found,
        referenceWindows(referenceGray(source), model, options),
        options.threshold,
        1e-3,
      );
    },
  );
});
