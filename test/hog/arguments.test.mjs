import { describe, expect, test } from 'vitest';
import { randomModel } from './cases.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { useVision } from '../support/backends.mjs';
import { stored } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';

const { people } = stored('models');
const image = makeSource({ width: 100, height: 140, content: 'patches' });
const photoSized = { data: new Uint8Array(4000 * 3000), width: 4000, height: 3000 };

const BAD_DEFINITIONS = [
  [{ variant: 'dalal' }, 'variant'],
  [{ cellSize: 0 }, 'cellSize'],
  [{ cellSize: [8, 8, 8] }, 'cellSize'],
  [{ cellSize: 5 }, 'blockSize must be a multiple of cellSize'],
  [{ blockSize: [16, 4] }, 'blockSize must be a multiple of cellSize'],
  [{ blockSize: 1024 }, 'blockSize'],
  [{ cellSize: 1, blockSize: 33 }, 'blockSize must be at most 32 times cellSize'],
  [{ blockStride: 2.5 }, 'blockStride'],
  [{ blockSize: 32, blockStride: 1 }, 'blockStride must be at least 1/16 of blockSize'],
  [{ variant: 'acl', blockStride: 4 }, 'blockStride'],
  [{ variant: 'acl', sigma: 4 }, 'sigma'],
  [{ sigma: 0 }, 'sigma'],
  [{ bins: 0 }, 'bins'],
  [{ bins: 37 }, 'bins'],
  [{ signed: 1 }, 'signed'],
  [{ gamma: 0.5 }, 'gamma'],
  [{ norm: 'none' }, 'norm'],
  [{ clip: NaN }, 'clip'],
  [{ border: 'wrap' }, 'border'],
  [{ borderValue: 256 }, 'borderValue'],
];

describe('hog', () => {
  const vision = useVision('wasm-simd');

  test.each(BAD_DEFINITIONS)('refuses %j', (options, name) =>
    expectRefusal(vision.hog(image, options), `options.${name}`),
  );

  test('refuses an unknown option', () => expectRefusal(vision.hog(image, { nbins: 9 }), '"nbins"'));

  test('refuses a descriptor of over a gigabyte', () =>
    expectRefusal(vision.hog(photoSized, { blockStride: 1 }), 'blockStride', 'too-large'));

  test('refuses an image that is smaller than a block', () =>
    expectRefusal(vision.hog(makeSource({ width: 17, height: 9 })), 'one block of 16×16', 'invalid-source'));
});

describe('detect with a HOG model', () => {
  const vision = useVision('wasm-simd');
  const everyWindow = { threshold: -1e30, minNeighbors: 0 };

  test.each([
    ...BAD_DEFINITIONS.map(([fields, name]) => [fields, `model.${name}`]),
    [{ version: 2 }, 'model.version'],
    [{ winSize: [64, 128] }, '"winSize"'],
    [{ windowSize: undefined }, 'model.windowSize'],
    [{ windowSize: [64, 127] }, 'a height of 16 + 8n'],
    [{ windowSize: 8 }, 'a width of 16 + 8n'],
    [{ bins: 10 }, 'model.weights.length must be 4200'],
    [{ weights: 'many' }, 'model.weights must be an array'],
    [{ weights: { length: 1e10 } }, 'model.weights.length'],
    [{ weights: [1, NaN] }, 'model.weights[1]'],
    [{ weights: [1e39] }, 'model.weights[0]'],
    [{ bias: undefined }, 'model.bias'],
  ])('refuses a model with %j', (fields, name) =>
    expectRefusal(vision.detect(image, { ...people, ...fields }), name, 'invalid-model'),
  );

  test('says that the bias is not one of the weights', () =>
    expectRefusal(
      vision.detect(image, { ...people, weights: [...people.weights, 0] }),
      'without the bias',
      'invalid-model',
    ));

  test('refuses padding that is wider than the window', () =>
    expectRefusal(vision.detect(image, people, { padding: [65, 0] }), 'options.padding'));

  test('refuses a search that would take minutes', () =>
    expectRefusal(vision.detect(photoSized, people, { stride: 1 }), 'options.stride', 'too-large'));

  test('finds the first window of each scale with a stride larger than the image', async () => {
    const found = await vision.detect(image, people, { ...everyWindow, stride: 16383 });
    expect(found.map(({ x, y, width }) => [x, y, width]).sort()).toEqual([
      [0, 0, 64],
      [0, 0, 67],
    ]);
  });

  test('copies the weights before it returns', async () => {
    const model = { ...people, weights: Array.from(people.weights) };
    const call = vision.detect(image, model, everyWindow);
    model.weights.fill(0);
    expect(await call).toEqual(await vision.detect(image, people, everyWindow));
  });

  test.each([0, 1e-12, 1, 1e4, 1e19])(
    'loses no window at the threshold with weights of size %d',
    async (size) => {
      for (const definition of [{}, { variant: 'acl', norm: 'l1' }]) {
        const { weights, ...rest } = randomModel(definition, [5, 6]);
        // Weights of one sign make the largest sums.
        const model = { ...rest, weights: weights.map((weight) => size * (weight + 0.45)), bias: size };
        const all = await vision.detect(image, model, everyWindow);
        expect(all.length).toBeGreaterThan(20);
        for (const { score } of [all[0], all[20], all.at(-1)]) {
          const kept = all.filter((hit) => hit.score > score || (hit.score === score && !definition.variant));
          expect(await vision.detect(image, model, { threshold: score, minNeighbors: 0 })).toEqual(kept);
        }
      }
    },
  );
});

describe('at 12 megapixels', () => {
  const vision = useVision('wasm-simd');

  test('the heap holds little more than the image and one scaled copy', async () => {
    expect((await vision.hog(photoSized, { cells: true })).descriptor).toHaveLength(499 * 374 * 36);
    expect(await vision.detect(photoSized, people, { scaleFactor: 1.5 })).toEqual([]);
    expect((await vision.stats()).heapBytes).toBeLessThan(40e6);
  });
});
