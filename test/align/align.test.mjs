import { describe, expect, test } from 'vitest';
import { worstError } from '../scenes/align/pairs.mjs';
import { cropImage, makeImage } from '../image/reference/basics.mjs';
import { useVision } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { poseOf, render } from '../scenes/sequences.mjs';
import { form, GRAF_1_TO_3, load } from '../scenes/align/photos.mjs';
import {
  apply,
  cornerError,
  inverse,
  product,
  shift,
  stretch,
  turn,
} from '../geometry/reference/projective.mjs';

const vision = useVision('wasm-simd');
const [bubbles, fields] = await Promise.all(['bubbles', 'fields'].map(form));
const stamped = await Promise.all(['stamped-coffee.jpg', 'stamped-chelsea.jpg'].map(load));
const coffee = await grayPhoto('coffee');

describe('forms', () => {
  test.each(Object.entries({ bubbles, fields }))(
    'a photo of the %s form lands within half a pixel',
    async (_, scene) => {
      expect(worstError((await vision.align(scene.source, scene.reference)).matrix, scene)).toBeLessThan(0.5);
    },
  );

  test('so it does upside down, and with the blank form as the source', async () => {
    const { source, reference, truth } = bubbles;
    const turned = { ...source, data: source.data.toReversed() };
    const scene = {
      ...bubbles,
      truth: product(shift(source.width - 1, source.height - 1), turn(Math.PI), truth),
    };
    expect(worstError(inverse((await vision.align(reference, turned)).matrix), scene)).toBeLessThan(0.5);
  });

  test('another form under the same letterhead is null', async () => {
    expect(await vision.align(bubbles.source, fields.reference)).toBeNull();
    expect(await vision.align(fields.source, bubbles.reference)).toBeNull();
  });

  test('a form is null when only its labels differ', async () => {
    // The labels are at the left, 115 pixels apart. These are each one row further down.
    const { data, width, height } = fields.reference;
    const moved = makeImage(width, height, (x, y) => data[(x < 370 && y > 340 ? y - 115 : y) * width + x]);
    expect(await vision.align(fields.source, moved)).toBeNull();
  });
});

describe('a sheet of nothing but bubbles', () => {
  const sheet = (left, isMarked) =>
    makeImage(640, 820, (x, y) => {
      const [column, row] = [(x - left) / 40, (y - 50) / 40];
      const radius = 40 * Math.hypot((column % 1) - 0.5, (row % 1) - 0.5);
      const isBubble = column > 0 && column < 12 && row > 0 && row < 18 && radius < 11;
      return isBubble && (radius > 8.5 || isMarked?.(Math.floor(column), Math.floor(row))) ? 20 : 250;
    });
  function photograph(left, angle) {
    const desk = makeImage(900, 1100, () => 60);
    const truth = poseOf(sheet(left), desk, { x: 450, y: 550, scale: 1, angle, tilt: 0.3 });
    const filled = sheet(left, (column, row) => column === (5 * row) % 12);
    return { group: 'form', source: render(filled, desk, () => truth, { blur: 0.7, noise: 2 }), truth };
  }

  test('is placed by its outline, when its margins tell which way is up', async () => {
    const scene = { ...photograph(30, 3), reference: sheet(30) };
    expect(worstError((await vision.align(scene.source, scene.reference)).matrix, scene)).toBeLessThan(0.5);
  });

  test('is null when it is the same upside down', async () =>
    expect(await vision.align(photograph(80, 0.2).source, sheet(80))).toBeNull());
});

describe('blur', () => {
  const print = cropImage(fields.reference, { x: 80, y: 70, width: 600, height: 500 });

  test.each(Object.entries({ print, coffee }))(
    'of 3.5 pixels on either side leaves %s within 1.5',
    async (_, sharp) => {
      const truth = poseOf(sharp, sharp, { x: 300, y: 220, scale: 1, angle: 0.3, tilt: 0.2 });
      const blurred = render(
        sharp,
        makeImage(sharp.width, sharp.height, () => 200),
        () => truth,
        { blur: 3.5, noise: 2 },
      );
      const scene = { source: blurred, reference: sharp, truth };
      expect(worstError((await vision.align(blurred, sharp)).matrix, scene)).toBeLessThan(1.5);
      expect(worstError(inverse((await vision.align(sharp, blurred)).matrix), scene)).toBeLessThan(1.5);
    },
  );
});

describe('photos', () => {
  test('another photo with the same stamp is null', async () =>
    expect(await vision.align(...stamped)).toBeNull());

  test('graf3 lands on graf1 within 2 pixels of the published homography', async () => {
    const [source, reference] = await Promise.all(['graf3', 'graf1'].map((name) => grayPhoto(name)));
    expect(
      worstError((await vision.align(source, reference)).matrix, { source, reference, truth: GRAF_1_TO_3 }),
    ).toBeLessThan(2);
  });

  test('a street that only partly overlaps, with parallax, is aligned both ways', async () => {
    const pair = await Promise.all(['leuvenA.jpg', 'leuvenB.jpg'].map(load));
    // The tip of the half-timbered gable.
    const tips = [
      [366, 163],
      [591, 197],
    ];
    for (const from of [0, 1]) {
      const { matrix, confidence } = await vision.align(pair[from], pair[1 - from]);
      const [x, y] = apply(matrix, ...tips[from]);
      expect(Math.hypot(x - tips[1 - from][0], y - tips[1 - from][1])).toBeLessThan(6);
      expect(confidence).toBeGreaterThan(0.8);
    }
  });

  test('a small detail is found in a large photo, as the source or as the reference', async () => {
    const large = await grayPhoto('graf1', { width: 2400, height: 1920 });
    const detail = cropImage(large, { x: 900, y: 700, width: 330, height: 280 });
    const matrices = [
      (await vision.align(detail, large)).matrix,
      inverse((await vision.align(large, detail)).matrix),
    ];
    for (const matrix of matrices) expect(cornerError(matrix, shift(900, 700), detail)).toBeLessThan(1);
  });

  test('with region and maxSide, the matrix is still between the whole images', async () => {
    const source = cropImage(coffee, { x: 70, y: 40, width: 500, height: 340 });
    const region = { x: 100, y: 30, width: 350, height: 280 };
    const { matrix } = await vision.align(source, coffee, { region, maxSide: 280 });
    expect(cornerError(matrix, shift(70, 40), source)).toBeLessThan(1);
  });

  test('model limits the matrix, and gives null where that does not fit', async () => {
    const truth = product(shift(60, -40), turn(0.2), stretch(0.9));
    const { matrix } = await vision.align(coffee, await vision.warp(coffee, truth, coffee), {
      model: 'similarity',
    });
    expect(cornerError(matrix, truth, coffee)).toBeLessThan(0.2);
    expect([matrix[4], matrix[3], matrix[6], matrix[7]].map((entry) => entry + 0)).toEqual([
      expect.closeTo(matrix[0], 9),
      expect.closeTo(-matrix[1], 9),
      0,
      0,
    ]);
    const squeezed = await vision.warp(coffee, stretch(1, 0.75), coffee);
    expect(await vision.align(coffee, squeezed, { model: 'similarity' })).toBeNull();
    expect(await vision.align(coffee, squeezed, { model: 'affine' })).not.toBeNull();
  });
});

test.each([
  [1, 1],
  [1, 300],
  [3000, 2],
  [200, 200],
])('a plain image of %i×%i gives null', async (width, height) => {
  const plain = makeImage(width, height, () => 200);
  for (const pair of [
    [plain, plain],
    [plain, coffee],
    [coffee, plain],
  ])
    expect(await vision.align(...pair, { maxSide: 300 })).toBeNull();
});

test('align names a bad argument', async () => {
  await expectRefusal(vision.align(coffee, coffee, { model: 'rigid' }), 'options.model');
  await expectRefusal(vision.align(coffee), 'reference', 'invalid-source');
});

describe.each([{}, { maxSide: 1200, maxFeatures: 2000, spread: true }])(
  'findTransform after orb with %j',
  (options) => {
    test('is null on a shared letterhead or stamp', async () => {
      for (const pair of [stamped, [bubbles.source, fields.reference], [fields.source, bubbles.reference]]) {
        const [from, to] = await Promise.all(pair.map((image) => vision.orb(image, options)));
        expect(await vision.findTransform(from, to, { matches: await vision.match(from, to) })).toBeNull();
      }
    });
  },
);
