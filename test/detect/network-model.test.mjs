// Dense networks in `detect`: how cells become boxes, what the options mean, and which models are refused.
import { VisionError } from 'ocellus';
import { describe, expect, test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { blank, centreOf, distance, EYES, FACE, head, paste } from '../scenes/detect/faces.mjs';
import { useVision } from '../support/backends.mjs';
import { overlap } from '../support/boxes.mjs';
import { grayPhoto, photo } from '../support/fixtures.mjs';
import { models } from '../support/models.mjs';
import { chancesOf, MUTANTS } from '../support/mutants.mjs';
import { expectRefusal } from '../support/refusal.mjs';

const { face } = models;
const [vision, scalar] = [useVision('wasm-simd'), useVision('wasm')];
const portrait = await photo('astronaut');

/** The astronaut's eyes, the tip of her nose and the corners of her mouth. */
const POINTS = [...EYES, [224, 126], [203, 140], [243, 142]];

const pointsOf = ({ landmarks: { count, x, y } }) => Array.from({ length: count }, (_, i) => [x[i], y[i]]);

/** Every cell of 4 pixels scores its brightest grey level less 200, and sees a box of 12 with two landmarks. */
const spots = {
  version: 1,
  network: {
    version: 1,
    channels: 1,
    layers: [
      { kind: 'max-pool', kernel: 4, stride: 4, padding: 0 },
      {
        kind: 'convolution',
        weights: [1, 0, 0, 0, 0, 0, 0, 0],
        steps: Array(8).fill(1),
        biases: [-200, 6, 1, -1, -2, -1, 2, 1],
        shift: 0,
      },
    ],
    outputs: [{ tensor: 2, scale: 1 }],
  },
  units: [2],
  scoreUnit: 0.5,
  leastSize: 12,
  mostSize: 64,
};

describe('a network of one known cell', () => {
  const image = blank(48, 40);
  image.data[21 * 48 + 13] = 250;

  test('gives its box, score and landmarks', async () => {
    // The cell's centre is (14, 22) from the corner, and points count from the centre of the first pixel.
    const landmarks = { count: 2, x: new Float32Array([9.5, 17.5]), y: new Float32Array([19.5, 23.5]) };
    expect(await vision.detect(image, spots, { tilt: 45 })).toEqual([
      { x: 10, y: 14, width: 12, height: 12, score: 25, neighbors: 1, angle: 27, landmarks },
    ]);
  });

  test('leaves it out for its score, its size or its angle', async () => {
    expect(await vision.detect(image, spots, { tilt: 20 })).toMatchObject([{ angle: 20 }]);
    for (const options of [{ minScore: 25.5 }, { maxSize: 9 }, { tilt: 0 }])
      expect(await vision.detect(image, spots, { tilt: 45, ...options })).toEqual([]);
  });

  test('refuses an image in which too many cells see something', async () => {
    const white = { ...blank(2000, 2000), data: new Uint8Array(4e6).fill(255) };
    await expect(vision.detect(white, spots)).rejects.toMatchObject({ code: 'too-large' });
  });
});

describe('face', () => {
  test.each([
    {},
    { region: { x: 131, y: 20, width: 260, height: 300 } },
    { maxSide: 256 },
    { enlarge: 2.5 },
    { minSize: 48 },
  ])('frames a face as face-haar does, with landmarks in source pixels, with %j', async (options) => {
    const [found, ...others] = await vision.detect(portrait, face, options);
    expect(others).toEqual([]);
    const [haarBox] = await vision.detect(portrait, models.faceHaar);
    expect(overlap(found, haarBox)).toBeGreaterThan(0.8);
    const points = pointsOf(found);
    expect(points).toHaveLength(5);
    points.forEach((point, i) =>
      expect(distance(point, POINTS[i])).toBeLessThan(FACE.width / (i < EYES.length ? 18 : 10)),
    );
    const [[x, y], [otherX, otherY]] = points;
    expect(Math.abs(found.angle - (Math.atan2(otherY - y, otherX - x) * 180) / Math.PI)).toBeLessThan(0.7);
  });

  test('finds a face of 40 pixels and one that fills 12 megapixels', async () => {
    for (const side of [40, 2600]) {
      const found = await vision.detect(paste(blank(4000, 3000), await head(side), [2100, 1500]), face);
      expect(found).toHaveLength(1);
      expect(distance(centreOf(found[0]), [2100, 1500])).toBeLessThan(side / 8);
    }
  });

  test('finds a face that the frame cuts', async () => {
    const found = await vision.detect(paste(blank(640, 480), await head(200), [45, 240]), face);
    expect(found).toMatchObject([{ x: 0 }]);
  });

  test('takes no notice of scaleFactor and minNeighbors', async () => {
    const found = await vision.detect(portrait, face);
    for (const options of [{ scaleFactor: 3 }, { minNeighbors: 0 }, { minNeighbors: 500 }])
      expect(await vision.detect(portrait, face, options)).toEqual(found);
  });

  test('finds more with a minScore of 0, and the same boxes among them', async () => {
    const image = blank(640, 480);
    for (const [i, side] of [8, 9, 10, 11, 12, 60].entries())
      paste(image, await head(side), [60 + 100 * i, 240]);
    const [usual, lenient] = [
      await vision.detect(image, face),
      await vision.detect(image, face, { minScore: 0 }),
    ];
    expect(lenient.length).toBeGreaterThan(usual.length);
    expect(lenient.filter(({ score }) => score >= 4)).toEqual(usual);
  });

  test('does not look for what is too large for the image', async () => {
    expect(await vision.detect(portrait, face, { minSize: 5000 })).toEqual([]);
    expect(await vision.detect(blank(1, 1), face)).toEqual([]);
  });

  test('sees colour', async () => {
    const [[inColour], [inGrey]] = [
      await vision.detect(portrait, face),
      await vision.detect(await grayPhoto('astronaut'), face),
    ];
    expect(inColour.score).not.toBe(inGrey.score);
  });

  describe('without WebAssembly', () => {
    const gpu = useVision('webgl2');
    const looking = {
      ...face,
      defaults: { ...face.defaults, minSide: undefined, secondLook: { size: 40, under: 99 } },
    };

    test('the shaders give the same bits in colour, with a second look', async () => {
      const options = { region: { x: 101, y: 0, width: 301, height: 270 }, maxSide: 200 };
      const found = await gpu.detect(portrait, looking, options);
      expect(found).toHaveLength(1);
      expect(found).toEqual(await vision.detect(portrait, looking, options));
      const once = { ...looking, defaults: { ...looking.defaults, secondLook: undefined } };
      expect(await vision.detect(portrait, once, options)).not.toEqual(found);
    });
  });
});

describe('refusals', () => {
  const withBiases = (count) => {
    const filters = {
      weights: Array(count).fill(0),
      steps: Array(count).fill(1),
      biases: Array(count).fill(0),
    };
    const [pool, last] = spots.network.layers;
    return { ...spots, network: { ...spots.network, layers: [pool, { ...last, ...filters }] } };
  };
  const fine = { ...spots.network, layers: [{ kind: 'copy' }, spots.network.layers[1]] };

  test.each([
    ['model.version', { ...spots, version: 2 }],
    ['model.network', { ...spots, network: null }],
    ['model.units', { ...spots, units: [2, 2] }],
    ['model.mostSize', { ...spots, mostSize: 40 }],
    ['count of landmarks', withBiases(6)],
    ['count of landmarks', withBiases(9)],
    ['cells of 4 pixels or more', { ...spots, network: fine }],
    ['unknown name "verifier"', { ...spots, defaults: { verifier: {} } }],
    ['model.defaults.secondLook.size', { ...spots, defaults: { secondLook: { size: 500, under: 1 } } }],
  ])('a model, naming %s', (words, model) =>
    expectRefusal(vision.detect(blank(8, 8), model), words, 'invalid-model'),
  );

  test('an option for HOG models', () =>
    expectRefusal(vision.detect(portrait, face, { stride: 4 }), /leave it out with a network/));
});

test('seeded mutants are refused by name, or give the same finite boxes with and without SIMD', async () => {
  const JUNK = [
    0,
    1,
    -1,
    2,
    0.5,
    7,
    99,
    256,
    1e6,
    -1e6,
    1e-30,
    2 ** 31,
    NaN,
    Infinity,
    null,
    undefined,
    '1',
    [],
    {},
  ];
  const picture = makeSource({ width: 77, height: 61, content: 'patches', seed: 3 });
  const defaults = { tilt: 60, minScore: -30, doubt: 1, secondLook: { size: 12, under: 20 } };
  const outcomes = new Set();
  for (let seed = 1; seed <= 5 * MUTANTS; seed++) {
    const { random, pick } = chancesOf(seed);
    const mutate = (value) => {
      if (typeof value !== 'object' || random() < 0.05) return pick(JUNK);
      const key = pick(Object.keys(value));
      return Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: mutate(value[key]) });
    };
    const model = mutate(seed % 10 ? { ...spots, defaults } : face);
    const found = await vision.detect(picture, model).catch((error) => {
      if (!(error instanceof VisionError && error.code === 'invalid-model'))
        throw new Error(`Seed ${seed}`, { cause: error });
    });
    outcomes.add(found ? found.length > 0 : 'refused');
    if (!found) continue;
    const numbers = found.flatMap(({ landmarks: { x, y }, ...box }) => [...x, ...y, ...Object.values(box)]);
    expect(numbers.every(Number.isFinite), `seed ${seed}`).toBe(true);
    expect(await scalar.detect(picture, model), `seed ${seed}`).toEqual(found);
  }
  expect(outcomes).toEqual(new Set(['refused', true, false]));
});
