// What `defaults`, `enlarge` and `tilt` do to any model, shown on OpenCV's own.
import { createVision } from 'ocellus';
import { describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { useVision } from '../support/backends.mjs';
import { grayPhoto, stored } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { blank, centreOf, dimmed, distance, head, OWN_ANGLE, paste } from '../scenes/detect/faces.mjs';

const { face, people } = stored('models');
const vision = useVision('wasm-simd');
const portrait = await grayPhoto('astronaut', { width: 256, height: 256 });
const street = await grayPhoto('street');

const having = (model, defaults) => ({ ...model, defaults });
const MERGE = { overlap: 0.3, containment: 0.6, vote: 0.5 };

/** A network that ignores the picture and always gives these six outputs. */
const constant = (outputs, threshold = -1e6) => ({
  cells: 1,
  cellSize: 2,
  context: 1,
  layers: [{ weights: Array(6 * 9).fill(0), biases: outputs }],
  scales: Array(6).fill(1),
  threshold,
});
const verified = (networks, more) =>
  having(face, { merge: MERGE, verifier: { networks, support: 0 }, ...more });

describe('options among the defaults', () => {
  test.each([
    [face, portrait, { maxSide: 200, scaleFactor: 1.2, minNeighbors: 1 }],
    [face, portrait, { enlarge: 1.5, maxSize: 60, minNeighbors: 0 }],
    [people, street, { maxSide: 400, threshold: -0.5, stride: 16, minScore: 0 }],
  ])('act as those of a call, also after JSON (%#)', async (model, image, options) => {
    const expected = await vision.detect(image, model, options);
    expect(expected).not.toEqual(await vision.detect(image, model));
    expect(await vision.detect(image, JSON.parse(JSON.stringify(having(model, options))))).toEqual(expected);
  });

  test("yield to a call's own", async () => {
    const model = having(face, { maxSide: 40, minNeighbors: 99, minScore: 1e6, tilt: 60, enlarge: 2 });
    expect(await vision.detect(portrait, model)).toEqual([]);
    const own = { maxSide: Infinity, minNeighbors: 3, minScore: -1e6, tilt: 0, enlarge: 1 };
    expect(await vision.detect(portrait, model, own)).toEqual(await vision.detect(portrait, face));
  });

  test('do not hide the minSize of a call behind a working size', async () => {
    const found = await vision.detect(portrait, having(face, { maxSide: 64 }), { minSize: 30 });
    expect(found).toHaveLength(1);
  });
});

describe('enlarge', () => {
  test('finds what is smaller than the window, as on an enlarged source', async () => {
    const image = paste(blank(100, 80), await head(14), [60, 30]);
    expect(await vision.detect(image, face)).toEqual([]);
    const [found, ...others] = await vision.detect(image, face, { enlarge: 3 });
    const [large] = await vision.detect(await vision.resize(image, { width: 300, height: 240 }), face);
    const thirds = ['x', 'y', 'width', 'height'].map((key) => [key, Math.round(large[key] / 3)]);
    expect([found, ...others]).toEqual([{ ...large, ...Object.fromEntries(thirds) }]);
    expect(distance(centreOf(found), [60, 30])).toBeLessThan(2);
  });

  test('takes the detail from the source where maxSide has reduced it', async () => {
    const found = await vision.detect(portrait, face, { maxSide: 100, enlarge: 2 });
    expect(found).toHaveLength(1);
    expect(found).toEqual(await vision.detect(portrait, face, { maxSide: 200 }));
  });

  test('is what minSide does to a small image', async () => {
    const image = paste(blank(100, 80), await head(14), [60, 30]);
    const model = having(face, { minSide: 250 });
    expect(await vision.detect(image, model)).toEqual(await vision.detect(image, face, { enlarge: 2.5 }));
    expect(await vision.detect(image, model, { enlarge: 1 })).toEqual([]);
  });
});

describe('tilt', () => {
  test.each([-55, -35, 35, 55])('finds a face that leans by %d degrees, in source pixels', async (angle) => {
    const image = paste(blank(400, 300), await head(70, angle), [270, 110]);
    const options = { region: { x: 100, y: 10, width: 290, height: 220 }, maxSide: 160 };
    expect(await vision.detect(image, face, options)).toEqual([]);
    const [found] = await vision.detect(image, face, { ...options, tilt: 60, minNeighbors: 10 });
    expect(distance(centreOf(found), [270, 110])).toBeLessThan(5);
    expect(found.width / 70).toBeGreaterThan(0.9);
    expect(found.width / 70).toBeLessThan(1.35);
    // Without a verifier, the angle is that of one of the turned copies, which lie 13 degrees apart here.
    expect(Math.abs(found.angle - angle - OWN_ANGLE)).toBeLessThan(13);
  });

  test.each(['wide', 'tall'])(
    'finds each face in a %s strip once, in memory that fits its area',
    async (shape) => {
      const along = (length, breadth) => (shape === 'wide' ? [length, breadth] : [breadth, length]);
      const strip = blank(...along(16000, 100));
      // The strip is turned in stretches of about 302 pixels, and these lie at, near and between their ends.
      const places = [60, 302, 755, 1215, 8000, 15940].map((place) => along(place, 50));
      for (const [i, place] of places.entries()) paste(strip, await head(48, i % 2 ? 30 : -30), place);
      const own = await createVision();
      const found = await own.detect(strip, face, { tilt: 37, minNeighbors: 10 });
      const near = places.map((place) => found.filter((box) => distance(centreOf(box), place) < 6).length);
      expect([near, found.length]).toEqual([places.map(() => 1), places.length]);
      expect((await own.stats()).heapBytes).toBeLessThan(24 * 2 ** 20);
    },
  );

  test('of the defaults takes the longest strip, and is not blamed on the call', async () => {
    const model = having(face, { tilt: 20, closeUp: 0.2 });
    expect(await vision.detect(blank(16384, 40), model)).toEqual([]);
    const { code, message } = await vision
      .detect(blank(16384, 4000), having(face, { tilt: 20 }))
      .catch((error) => error);
    expect([code, message]).toEqual(['too-large', expect.stringMatching(/^For this source, model needs/)]);
  });

  test('of the defaults seeks only close-ups, and that of a call seeks all', async () => {
    const image = paste(blank(260, 260), await head(34, 40), [100, 150]);
    const model = having(face, { tilt: 45, closeUp: 0.25 });
    expect(await vision.detect(image, model)).toEqual([]);
    expect(await vision.detect(image, model, { tilt: 45 })).toHaveLength(1);
  });
});

test('closeUp finds a face whose window overhangs the picture', async () => {
  const image = paste(blank(80, 110), await head(90), [40, 55]);
  const isWhole = ({ height }) => height > 82;
  expect((await vision.detect(image, face)).filter(isWhole)).toEqual([]);
  expect((await vision.detect(image, having(face, { closeUp: 0.2 }))).filter(isWhole)).toHaveLength(1);
});

test('contrast finds a face in the dark, even beside a lamp', async () => {
  const lamp = { ...blank(40, 40), data: new Uint8Array(1600).fill(255) };
  for (const image of [dimmed(portrait, 0.1), paste(dimmed(portrait, 0.15), lamp, [220, 220])]) {
    expect(await vision.detect(image, face)).toEqual([]);
    const found = await vision.detect(image, having(face, { contrast: true }));
    expect(found.filter((box) => distance(centreOf(box), [112, 58]) < 5)).toHaveLength(1);
  }
});

test('margin is taken off each window, in proportion', async () => {
  const options = { minNeighbors: 0, minSize: 48, maxSize: 48 };
  const windows = await vision.detect(portrait, face, options);
  expect(windows.length).toBeGreaterThan(0);
  expect(await vision.detect(portrait, having(face, { margin: [1, 2, 3, 4] }), options)).toEqual(
    windows.map((box) => ({ ...box, x: box.x + 8, y: box.y + 2, width: 36, height: 40 })),
  );
});

test('padding among the defaults finds a person who fills the picture', async () => {
  const [best] = await vision.detect(street, people);
  const region = { ...best, y: best.y + 0.1 * best.height, height: 0.8 * best.height };
  const tallest = async (model, options) => {
    const windows = await vision.detect(street, model, { region, enlarge: 2, minNeighbors: 0, ...options });
    return Math.max(0, ...windows.map(({ width }) => width));
  };
  expect(await tallest(having(people, { padding: 16 }))).toBeGreaterThan(
    await tallest(people, { padding: 16 }),
  );
});

describe('merge', () => {
  test('keeps the best window of each cluster, and moves it by the votes of the others', async () => {
    const options = { maxSide: 500, threshold: -0.3 };
    const windows = await vision.detect(street, people, { ...options, minNeighbors: 0 });
    const merged = (merge) => vision.detect(street, having(people, { merge }), options);
    expect(await merged({ overlap: 1, containment: 1, vote: 1 })).toEqual(windows);

    const best = await merged({ ...MERGE, vote: 1 });
    expect(best[0].score).toBe(windows[0].score);
    expect(windows).toEqual(expect.arrayContaining(best.map((box) => ({ ...box, neighbors: 1 }))));
    expect(best.length).toBeLessThan(windows.length / 3);

    const voted = await merged({ ...MERGE, vote: 0 });
    expect(voted.map(({ score }) => score)).toEqual(best.map(({ score }) => score));
    expect(voted.reduce((sum, { neighbors }) => sum + neighbors, 0)).toBe(windows.length);
    expect(centreOf(voted[0])).not.toEqual(centreOf(best[0]));
    expect(distance(centreOf(voted[0]), centreOf(best[0]))).toBeLessThan(best[0].width / 4);
  });

  test('with a reach, drops a small box beside a better and larger one', async () => {
    const image = paste(paste(blank(330, 200), await head(100), [100, 100]), await head(36), [280, 100]);
    const found = (reach) =>
      vision.detect(image, having(face, { merge: { ...MERGE, reach } }), { minNeighbors: 5 });
    const [near, far] = [await found(1), await found(3)];
    expect(near).toHaveLength(2);
    expect(near[0].width).toBeGreaterThan(2 * near[1].width);
    expect(far).toEqual([near[0]]);
  });

  test('obeys minNeighbors', async () => {
    const model = having(face, { merge: MERGE });
    const [{ neighbors }] = await vision.detect(portrait, model, { minNeighbors: 5 });
    expect(await vision.detect(portrait, model, { minNeighbors: neighbors - 1 })).toHaveLength(1);
    expect(await vision.detect(portrait, model, { minNeighbors: neighbors })).toEqual([]);
  });
});

describe('a verifier', () => {
  const options = { minNeighbors: 10 };

  test('scores, moves, grows and turns what it is shown', async () => {
    const [still] = await vision.detect(portrait, verified([constant([1, 0, 0, 0, 0, 0])]), options);
    const networks = [constant([1, 0.25, 0, 0, 0, 0]), constant([7, 0, 0, 0.5, -0.25, 5])];
    const [moved] = await vision.detect(portrait, verified(networks, { tilt: 7 }), options);
    const [x, y] = centreOf(still);
    expect(moved).toMatchObject({ score: 7, angle: 5 });
    const expected = [x + still.width / 4, y, 1.5 * still.width, 0.75 * still.height];
    assertSame([...centreOf(moved), moved.width, moved.height], expected, 2);
  });

  test('lowers the score of a box that is small for its image', async () => {
    const model = verified([constant([5, 0, 0, 0, 0, 0])], { doubt: 2 });
    const [[near], [far]] = [
      await vision.detect(portrait, model, options),
      await vision.detect(paste(blank(800, 800), portrait, [400, 400]), model, options),
    ];
    expect(near.score).toBe(5);
    expect(far.score).toBeCloseTo(5 - 2 * (Math.sqrt(800 / far.width) - 3), 0);
  });

  test('drops what scores under a threshold, or under minScore', async () => {
    const outputs = [1, 0, 0, 0, 0, 0];
    expect(await vision.detect(portrait, verified([constant(outputs, 2), constant(outputs)]))).toEqual([]);
    expect(await vision.detect(portrait, verified([constant(outputs)]), { minScore: 2 })).toEqual([]);
  });

  test('sees more with fewer stages, and is skipped with them when the windows are asked for', async () => {
    const networks = [constant([1, 0, 0, 0, 0, 0])];
    const [all, few] = [verified(networks), verified(networks, { stages: 8, minScore: 0.5 })];
    const count = async (model) => (await vision.detect(portrait, model)).length;
    expect(await count(few)).toBeGreaterThan(3 * (await count(all)));
    const windows = await vision.detect(portrait, face, { minNeighbors: 0 });
    expect(await vision.detect(portrait, few, { minNeighbors: 0 })).toEqual(windows);
  });
});

describe('refusals', () => {
  test.each([
    [{ enlarge: 0.5 }, 'options.enlarge must be a finite number from 1 to 4'],
    [{ tilt: 61 }, 'options.tilt must be a finite number from 0 to 60'],
    [{ minScore: NaN }, 'options.minScore'],
    [{ contrast: true }, 'unknown name "contrast"'],
  ])('the options %j', (options, words) => expectRefusal(vision.detect(portrait, face, options), words));

  test.each(['enlarge', 'tilt'])('an image that %s makes too large', (option) => {
    const [image, value] = option === 'enlarge' ? [blank(9000, 30), 2] : [blank(16384, 4000), 20];
    return expectRefusal(
      vision.detect(image, face, { [option]: value }),
      `options.${option} needs`,
      'too-large',
    );
  });

  const network = constant([1, 0, 0, 0, 0, 0]);
  const withNetwork = (change) => verified([{ ...network, ...change }]);
  test.each([
    ['model.defaults must be an object', having(face, null)],
    ['unknown name "region"', having(face, { region: { x: 0, y: 0, width: 9, height: 9 } })],
    ['model.defaults.tilt', having(people, { tilt: 90 })],
    ['model.defaults.stride is for HOG models only', having(face, { stride: 4 })],
    ['model.defaults.padding must be at most 64', having(people, { padding: 65 })],
    ['unknown name "stages"', having(people, { stages: 1 })],
    ['model.defaults.stages must be a whole number from 1 to 25', having(face, { stages: 26 })],
    ['model.defaults.margin must be small enough', having(face, { margin: [0, 12, 0, 12] })],
    ['model.defaults.merge.vote', having(face, { merge: { overlap: 0.3, containment: 0.6 } })],
    ['model.defaults.merge must be given with a verifier', verified([network], { merge: undefined })],
    ['verifier.networks.length', verified([])],
    ['networks[0].layers[0].weights.length must be 216', withNetwork({ cells: 2 })],
    [
      'networks[0].layers[0].biases.length',
      withNetwork({ layers: [{ weights: Array(9).fill(0), biases: [0] }] }),
    ],
    ['networks[0].scales[2]', withNetwork({ scales: [1, 1, NaN, 1, 1, 1] })],
  ])('%s', (words, model) => expectRefusal(vision.detect(portrait, model), words, 'invalid-model'));
});

describe('webgl2', () => {
  const gpu = useVision('webgl2');

  test('gives the boxes of WebAssembly with all that defaults can add', async () => {
    const verifier = { networks: [constant([1, 0.1, 0, 0, 0, 0])], support: 1 };
    const model = having(people, { contrast: true, tilt: 15, margin: [8, 8, 8, 8], merge: MERGE, verifier });
    const options = { region: { x: 200, y: 100, width: 240, height: 260 }, enlarge: 1.2, scaleFactor: 1.2 };
    const expected = await vision.detect(street, model, options);
    expect(expected.length).toBeGreaterThan(0);
    assertSame(await gpu.detect(street, model, options), expected, 1e-3);
  });
});
