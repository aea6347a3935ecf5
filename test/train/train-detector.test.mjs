// What a trained model finds, and that it is the same wherever it is made and run.
import { createVision } from 'ocellus/train';
import { describe, expect, test } from 'vitest';
import { distance, head, paste } from '../scenes/detect/faces.mjs';
import { withBadges } from '../scenes/train/badges.mjs';
import { withSigns } from '../scenes/train/signs.mjs';
import { BACKENDS, useVision } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { background, EXAMPLES, matches, UNSEEN } from './examples.mjs';

const vision = await createVision({ backend: 'wasm-simd' });
const model = await vision.trainDetector(EXAMPLES);

describe.each(BACKENDS)('on %s', (backend) => {
  const pinned = useVision(backend);

  test('a model that went through JSON finds each object once, and nothing else', async () => {
    const stored = JSON.parse(JSON.stringify(model));
    expect(stored).toStrictEqual(model);
    expect(matches(await pinned.detect(UNSEEN.source, stored), UNSEEN.boxes)).toEqual([0, 1, 2]);
    expect(await pinned.detect(await background('astronaut'), stored)).toEqual([]);
  });
});

test('the same examples give the same model, again and without SIMD', async () => {
  expect(await vision.trainDetector(EXAMPLES)).toEqual(model);
  const scalar = await createVision({ backend: 'wasm' });
  expect(await scalar.trainDetector(EXAMPLES)).toEqual(model);
  expect((await scalar.stats()).lastBackend).toBe('wasm');
});

test('the object tracker takes the model', async () => {
  const tracker = await vision.createObjectTracker(model);
  for (let i = 0; i < 9; i++) await tracker.update(UNSEEN.source);
  expect(matches(await tracker.update(UNSEEN.source), UNSEEN.boxes)).toEqual([0, 1, 2]);
});

test('a face is learnt from one photo, and found at other sizes and angles', async () => {
  const source = await grayPhoto('astronaut');
  const faces = await vision.trainDetector([{ source, boxes: [{ x: 180, y: 71, width: 90, height: 90 }] }]);
  const scene = await grayPhoto('coffee');
  paste(scene, await head(48, 5), [100, 100]);
  paste(scene, await head(120, -5), [400, 200]);
  const found = (await vision.detect(scene, faces)).sort((a, b) => a.x - b.x);
  const centres = found.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
  expect(centres).toHaveLength(2);
  expect(Math.max(distance(centres[0], [100, 100]), distance(centres[1], [400, 200]))).toBeLessThan(8);
});

test('mirror decides whether the mirror image is the object', async () => {
  const ground = await background('street');
  const [right, left] = [false, true].map(
    (isMirrored) => withBadges(ground, [[90, 60, 60]], isMirrored).source,
  );
  const gap = async (trained) => {
    const best = async (source) =>
      (await vision.detect(source, trained, { threshold: -2, minScore: -2 }))[0].score;
    return (await best(right)) - (await best(left));
  };
  expect(Math.abs(await gap(model))).toBeLessThan(0.15);
  expect(await gap(await vision.trainDetector(EXAMPLES, { mirror: false }))).toBeGreaterThan(0.5);
});

test('photos without boxes teach it what is not the object', async () => {
  // A badge that lacks the lower half of its arrow.
  const lookAlike = async (name, [x, y, side]) => {
    const { source } = withBadges(await background(name), [[x, y, side]]);
    for (let row = y + side / 2; row < y + 0.8 * side; row++)
      source.data.fill(220, row * source.width + x + side / 4, row * source.width + x + (3 * side) / 4);
    return source;
  };
  const shown = ['camera', 'astronaut', 'box'].map(async (name, i) => ({
    source: await lookAlike(name, [90, 40, 60 + 20 * i]),
    boxes: [],
  }));
  const unseen = await lookAlike('street', [40, 30, 72]);
  expect(await vision.detect(unseen, model)).toHaveLength(1);
  const taught = await vision.trainDetector([...EXAMPLES, ...(await Promise.all(shown))]);
  expect(await vision.detect(unseen, taught)).toEqual([]);
  expect(matches(await vision.detect(UNSEEN.source, taught), UNSEEN.boxes)).toEqual([0, 1, 2]);
});

describe('round signs', () => {
  const [DARK, LIGHT] = [
    { field: 70, ink: 230, strokes: 4 },
    { field: 230, ink: 40, strokes: 4 },
  ];
  const blank = ({ field }) => ({ field, ink: field, strokes: 0 });
  const trainedOn = async (first, second) =>
    vision.trainDetector([
      withSigns(
        await background('coffee'),
        [
          [20, 30, 50],
          [140, 90, 70],
        ],
        first,
      ),
      withSigns(await background('graf1'), [[100, 40, 56]], second),
      withSigns(await background('chelsea'), [[60, 50, 64]], first),
      withSigns(await background('camera'), [[30, 70, 80]], second),
    ]);
  const shown = async (sign) => withSigns(await background('street'), [[80, 60, 66]], sign);

  test('one of the same outline and other shading scores as background, though no example shows it', async () => {
    const trained = await trainedOn(DARK, DARK);
    const { source, boxes } = await shown(DARK);
    expect(matches(await vision.detect(source, trained), boxes)).toEqual([0]);
    // The fit aims at −1 for background, and at 1 for the object.
    for (const strokes of [4, 3]) {
      const other = await shown({ ...LIGHT, strokes });
      expect(await vision.detect(other.source, trained, { threshold: -0.8, minScore: -0.5 })).toEqual([]);
    }
  });

  test.each([
    ['printed', DARK, LIGHT],
    ['blank', blank(DARK), blank(LIGHT)],
  ])('%s ones that come both dark and light are on the object side of the fit', async (_, ...signs) => {
    const trained = await trainedOn(...signs);
    for (const sign of signs) {
      const { source, boxes } = await shown(sign);
      const found = await vision.detect(source, trained);
      expect(matches(found, boxes)).toEqual([0]);
      expect(found[0].score).toBeGreaterThan(0.1);
    }
  });
});

test('the window, and what is found, have the shape of the boxes', async () => {
  const pair = (ground, x, y, side) => ({
    source: withBadges(ground, [
      [x, y, side],
      [x + side, y, side],
    ]).source,
    boxes: [{ x, y, width: 2 * side, height: side }],
  });
  const wide = await vision.trainDetector([
    pair(await background('coffee'), 20, 30, 40),
    pair(await background('graf1'), 90, 80, 60),
  ]);
  expect(wide.windowSize[0]).toBeGreaterThan(1.5 * wide.windowSize[1]);
  const { source, boxes } = pair(await background('street'), 60, 60, 50);
  expect(matches(await vision.detect(source, wide), boxes)).toEqual([0]);
});

test('objects smaller than the window are found if the examples show them', async () => {
  const small = await vision.trainDetector([
    withBadges(await background('coffee'), [
      [20, 30, 20],
      [150, 100, 24],
    ]),
    withBadges(await background('graf1'), [[100, 40, 22]]),
  ]);
  const { source, boxes } = withBadges(await background('street'), [[120, 120, 19]]);
  expect(matches(await vision.detect(source, small), boxes)).toEqual([0]);
});

test('large objects with sharp edges, which a scan sees jagged, are on the object side of the fit', async () => {
  const ground = await grayPhoto('graf1', { width: 2000, height: 1500 });
  const [first, second, unseen] = [
    [200, 300, 400],
    [1100, 800, 420],
    [700, 500, 460],
  ].map((place) => withBadges(ground, [place]));
  const found = await vision.detect(unseen.source, await vision.trainDetector([first, second]));
  expect(matches(found, unseen.boxes)).toEqual([0]);
  expect(found[0].score).toBeGreaterThan(0);
});

test('objects that overlap as the examples do are kept apart', async () => {
  const overlapping = withBadges(await background('camera'), [
    [40, 40, 80],
    [70, 40, 80],
  ]);
  const { merge } = (await vision.trainDetector([...EXAMPLES, overlapping])).defaults;
  // The two share 5/11 of their union, and 5/8 of either.
  expect(model.defaults.merge.overlap).toBeLessThan(5 / 11);
  expect(merge.overlap).toBeGreaterThan(5 / 11);
  expect(merge.containment).toBeGreaterThan(5 / 8);
});
