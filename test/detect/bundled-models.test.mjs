// The bundled face and eye models with no options: a case of each kind that docs/accuracy/faces.md measures.
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { overlap } from '../support/boxes.mjs';
import { useVision } from '../support/backends.mjs';
import { fixturePath, grayPhoto, photo, stored } from '../support/fixtures.mjs';
import { models } from '../support/models.mjs';
import {
  blank,
  centreOf,
  dimmed,
  distance,
  EYES,
  FACE,
  head,
  OWN_ANGLE,
  paste,
} from '../scenes/detect/faces.mjs';

const vision = useVision('wasm-simd');
const scalar = useVision('wasm');
const portrait = await grayPhoto('astronaut');

/** Ten faces in two rows, each in a tile of 200 pixels, at this scale. */
async function composites(scale) {
  const [width, height] = [1000 * scale, 400 * scale];
  const image = sharp(fixturePath('photos/composites.jpg')).resize(width, height).greyscale();
  const centres = Array.from({ length: 10 }, (_, i) => [(i % 5) * 200 + 100, Math.floor(i / 5) * 200 + 100]);
  return {
    image: { data: await image.raw().toBuffer(), width, height },
    centres: centres.map((centre) => centre.map((length) => length * scale)),
  };
}

/** Each centre has one box on it, and there is no other. */
function expectOneEach(boxes, centres, reach = ({ width }) => width / 6) {
  const counts = centres.map(
    (centre) => boxes.filter((box) => distance(centreOf(box), centre) < reach(box)).length,
  );
  expect({ counts, total: boxes.length }).toEqual({ counts: centres.map(() => 1), total: centres.length });
}

describe.each(['face', 'faceHaar', 'faceLbp'])('%s', (name) => {
  const model = models[name];

  test.each([{}, { maxSide: 640, minNeighbors: 10 }, { maxSide: 200 }])(
    'finds a portrait with %j',
    async (options) => {
      const found = await vision.detect(await photo('astronaut'), model, options);
      expectOneEach(found, [centreOf(FACE)]);
      expect(overlap(found[0], FACE)).toBeGreaterThan(0.65);
      expect(Math.abs(found[0].angle - OWN_ANGLE)).toBeLessThan(6);
    },
  );

  test('finds a face that fills an avatar', async () => {
    const avatar = paste(blank(200, 200), await head(210), [100, 100]);
    expectOneEach(await vision.detect(avatar, model), [[100, 100]]);
  });

  test('finds sixty small faces of different people', async () => {
    // The cascades get faces of 24 pixels. The network needs 28 to miss none.
    const { image, centres } = await composites(name === 'face' ? 0.35 : 0.3);
    const [across, down] = [image.width + 17, image.height + 11];
    const [crowd, all] = [blank(2 * across + 6, 3 * down + 7), []];
    for (let i = 0; i < 6; i++) {
      const [left, top] = [(i % 2) * across + 5, (i >> 1) * down + 5];
      paste(crowd, image, [left + image.width / 2, top + image.height / 2]);
      all.push(...centres.map(([x, y]) => [left + x, top + y]));
    }
    const found = await vision.detect(crowd, model);
    expectOneEach(found, all);
    expect(Math.max(...found.map(({ width }) => width))).toBeLessThan((34 * image.width) / 300);
  });

  test.each([-35, -18, 18, 35])('finds a head that leans by %d degrees, and says so', async (angle) => {
    const found = await vision.detect(paste(blank(640, 480), await head(120, angle), [400, 200]), model);
    expectOneEach(found, [[400, 200]]);
    expect(Math.abs(found[0].angle - angle - OWN_ANGLE)).toBeLessThan(7);
  });

  test('finds a small leaning head when given a tilt', async () => {
    const image = paste(blank(400, 400), await head(34, 40), [300, 120]);
    expectOneEach(await vision.detect(image, model, { tilt: 45 }), [[300, 120]]);
  });

  test('finds faces at 15% brightness', async () => {
    const { image, centres } = await composites(0.6);
    expectOneEach(await vision.detect(dimmed(image, 0.15), model), centres);
    expectOneEach(await vision.detect(dimmed(portrait, 0.15), model), [centreOf(FACE)]);
  });

  test.each(['box_in_scene', 'chelsea', 'coffee', 'graf1', 'rubberwhale1'])(
    'finds none in %s',
    async (scene) => {
      expect(await vision.detect(await grayPhoto(scene), model)).toEqual([]);
    },
  );

  test('keeps to minSize and maxSize', async () => {
    expect(await vision.detect(portrait, model, { minSize: 140 })).toEqual([]);
    expect(await vision.detect(portrait, model, { maxSize: 66 })).toEqual([]);
  });
});

test.each(['face', 'faceHaar'])('%s finds the faces of a 48-megapixel photo', async (name) => {
  const { image, centres } = await composites(3);
  const found = await vision.detect(paste(blank(8000, 6000), image, [5500, 1600]), models[name]);
  expectOneEach(
    found,
    centres.map(([x, y]) => [x + 4000, y + 1000]),
  );
});

const twoFaces = async () =>
  paste(await grayPhoto('astronaut', { width: 300, height: 300 }), await head(70, 30), [220, 220]);

test.each(['face', 'faceHaar'])('%s gives the same boxes without SIMD, and after JSON', async (name) => {
  const image = await twoFaces();
  const found = await vision.detect(image, models[name]);
  expect(found).toHaveLength(2);
  expect(await scalar.detect(image, JSON.parse(JSON.stringify(models[name])))).toEqual(found);
});

describe('without WebAssembly', () => {
  const gpu = useVision('webgl2');

  test.each(['face', 'faceHaar'])(
    '%s gives the same upright and leaning faces in a dim photo',
    async (name) => {
      const image = dimmed(await twoFaces(), 0.3);
      const found = await gpu.detect(image, models[name]);
      expect(found).toHaveLength(2);
      expect(found).toEqual(await vision.detect(image, models[name]));
    },
  );
});

test('face-haar without its defaults gives the boxes of 0.1.0', async () => {
  const found = await vision.detect(portrait, { ...models.faceHaar, defaults: undefined }, { maxSide: 400 });
  expect(found.length).toBeGreaterThan(0);
  expect(found).toEqual(await vision.detect(portrait, stored('models').face, { maxSide: 400 }));
});

describe('eye', () => {
  test.each([0.55, 1, 4, 8])('gives one box for each eye of a face at a scale of %d', async (scale) => {
    const side = Math.round(512 * scale);
    const image = await grayPhoto('astronaut', { width: side, height: side });
    const [region] = await vision.detect(image, models.face);
    const eyes = EYES.map((eye) => eye.map((length) => length * scale));
    expectOneEach(await vision.detect(image, models.eye, { region }), eyes, () => 6 * scale);
  });

  test('finds both eyes of a leaning face', async () => {
    const image = await head(120, 30);
    const [region] = await vision.detect(image, models.face);
    const [left, right, ...others] = (await vision.detect(image, models.eye, { region }))
      .map(centreOf)
      .sort(([a], [b]) => a - b);
    expect(others).toEqual([]);
    const degrees = (Math.atan2(right[1] - left[1], right[0] - left[0]) * 180) / Math.PI;
    expect(Math.abs(degrees - 30 - OWN_ANGLE)).toBeLessThan(6);
  });

  test('finds two eyes in each of ten dim faces', async () => {
    const image = dimmed((await composites(1)).image, 0.15);
    const counts = [];
    for (const region of await vision.detect(image, models.face)) {
      counts.push((await vision.detect(image, models.eye, { region })).length);
    }
    expect(counts).toEqual(Array(10).fill(2));
  });
});
