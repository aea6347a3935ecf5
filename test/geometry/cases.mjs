import fc from 'fast-check';
import { makeImage } from '../image/reference/basics.mjs';
import { apply, cornerError, inverse, product, shift, stretch, turn } from './reference/projective.mjs';
import { referenceWarp } from './reference/warp.mjs';
import { assert, assertSame } from '../conformance/compare.mjs';
import { forEveryWidth, makeSource, seededRandom } from '../conformance/inputs.mjs';

const AREA = { width: 640, height: 480 };
const TRUTHS = {
  homography: [0.9, -0.2, 70, 0.15, 1.1, -30, 4e-4, -2e-4, 1],
  affine: [-0.9, 0.3, 600, 0.15, 1.1, -30, 0, 0, 1],
  similarity: [0.6, -0.7, 250, 0.7, 0.6, -90, 0, 0, 1],
};

/** `makePair(i, random)` gives `[x, y, u, v]`. Returns the two point lists. */
function makeLists(count, makePair, seed = 1) {
  const random = seededRandom(seed);
  const pairs = Array.from({ length: count }, (_, i) => makePair(i, random));
  return [0, 2].map((at) => ({ x: pairs.map((pair) => pair[at]), y: pairs.map((pair) => pair[at + 1]) }));
}

const anywhere = (random) => [AREA.width * random(), AREA.height * random()];
const inQuarter = (i, random) => [400 * (i % 2) + 150 * random(), 300 * (i >> 1) + 150 * random()];
const stray = (random) => [...anywhere(random), ...anywhere(random)];

function obeying(matrix, random, noise = 0, point = anywhere(random)) {
  return [...point, ...apply(matrix, ...point).map((value) => value + noise * (random() - random()))];
}

function modelCase([model, truth], index) {
  return {
    name: `findTransform recovers a ${model}, from the fewest points and among wrong ones`,
    async run(vision) {
      for (let seed = 1; seed <= 8; seed++) {
        const fewest = makeLists(
          4 - index,
          (i, random) => obeying(truth, random, 0, inQuarter(i, random)),
          seed,
        );
        assertSame((await vision.findTransform(...fewest, { model })).matrix, truth, 1e-7);

        const [from, to] = makeLists(
          300,
          (i, random) => (i % 3 === 2 ? obeying(truth, random, 1) : stray(random)),
          seed,
        );
        const found = await vision.findTransform(from, to, { model, seed });
        assert(cornerError(found.matrix, truth, AREA) < 0.5, `seed ${seed} gives ${found.matrix}`);
        const misses = from.x
          .map((x, i) => apply(found.matrix, x, from.y[i]))
          .map(([u, v], i) => Math.hypot(u - to.x[i], v - to.y[i]));
        assertSame(
          found.inliers,
          Uint8Array.from(misses, (miss) => miss <= 3),
        );
        assertSame(found.inlierCount, misses.filter((miss) => miss <= 3).length);
        assertSame(await vision.findTransform(from, to, { model, seed }), found);
      }
    },
  };
}

/** The largest distance from mid-grey of the opaque pixels whose footprints are well inside the source. */
function worstRipple({ data, width }, matrix, side) {
  const back = inverse(matrix);
  const isInside = (x, y) => apply(back, x, y).every((value) => value > 0 && value < side - 1);
  const ripples = [];
  for (let i = 0; i < data.length / 4; i++) {
    const [x, y] = [i % width, Math.floor(i / width)];
    if ([-2, 2].every((dx) => isInside(x + dx, y - 2) && isInside(x + dx, y + 2)))
      ripples.push(Math.abs(data[4 * i] - 127.5));
  }
  assert(ripples.length > 100, 'too little of the source is in view');
  return ripples.reduce((a, b) => Math.max(a, b));
}

const between = (min, max) => fc.integer({ min: 0, max: 1000 }).map((n) => min + (n * (max - min)) / 1000);

export const cases = [
  ...Object.entries(TRUTHS).map(modelCase),
  {
    name: 'findTransform gives null for too few, collinear, coincident or unrelated points',
    async run(vision) {
      const onLine = (random) => ((t) => [600 * t, 50 + 300 * t + 0.3 * random()])(random());
      for (const [model, truth] of Object.entries(TRUTHS)) {
        const hopeless = {
          none: [0],
          one: [1, (_, random) => obeying(truth, random)],
          coincident: [30, () => [5, 6, 7, 8]],
          collapsed: [30, (_, random) => [...anywhere(random), 100 + random(), 100 + random()]],
          'a few unrelated': [8, (_, random) => stray(random)],
          unrelated: [200, (_, random) => stray(random)],
        };
        if (model !== 'similarity') {
          hopeless.diagonal = [20, (i) => [i, 2 * i, 3 * i, i]];
          hopeless.collinear = [40, (_, random) => obeying(truth, random, 0.5, onLine(random))];
          hopeless['collinear and strays'] = [
            60,
            (i, random) => (i % 3 ? obeying(truth, random, 0.5, onLine(random)) : stray(random)),
          ];
          hopeless.flattened = [40, (_, random) => ((x, y) => [x, y, x + y, x + y])(...anywhere(random))];
        }
        for (const [name, recipe] of Object.entries(hopeless)) {
          for (let seed = 1; seed <= 3; seed++) {
            const lists = makeLists(recipe[0], recipe[1], seed);
            assertSame(
              await vision.findTransform(...lists, { model }),
              null,
              0,
              `${model} of ${name}, seed ${seed},`,
            );
          }
        }
      }
    },
  },
  {
    name: 'findTransform follows matches, skips lost points and is not misled by many-to-one matches',
    async run(vision) {
      const truth = TRUTHS.homography;
      const [from, to] = makeLists(400, (_, random) => obeying(truth, random));
      const query = from.x.map((_, i) => 399 - i);
      const matches = {
        query,
        train: query.map((i) => (i % 10 === 9 ? i : i % 2)),
        distance: query.map((i) => i % 7),
      };
      from.found = from.x.map((_, i) => Number(i > 9));
      from.x[9] = NaN;
      const found = await vision.findTransform(from, to, { matches });
      assertSame(found.matrix, truth, 1e-7);
      assertSame(
        found.inliers,
        Uint8Array.from(query, (i) => i % 10 === 9 && i > 9),
      );
      assertSame(await vision.findTransform(from, to, { matches, minInliers: 40 }), null);

      const few = { query: query.slice(0, 14), train: query.slice(0, 14) };
      assertSame(await vision.findTransform(from, to, { matches: few }), null);
      assertSame((await vision.findTransform(from, to, { matches: few, minInliers: 14 })).inlierCount, 14);
    },
  },
  {
    name: 'findTransform works at any scale, beside wild points and on many pairs',
    async run(vision) {
      const unitSquare = { x: [0, 1, 1, 0], y: [0, 0, 1, 1] };
      const page = { x: [10, 400, 380, 30], y: [20, 50, 300, 330] };
      const { matrix } = await vision.findTransform(page, unitSquare);
      assertSame(apply(matrix, 380, 300), [1, 1], 1e-9);

      const farOff = product(shift(3e6, -5e6), TRUTHS.homography);
      const wild = makeLists(50, (i, random) =>
        i % 5 ? obeying(farOff, random) : stray(random).map((n) => n * 1e6),
      );
      assert(
        cornerError((await vision.findTransform(...wild)).matrix, farOff, AREA) < 1e-4,
        'wild points moved it',
      );

      const many = makeLists(50000, (i, random) =>
        i % 2 ? obeying(TRUTHS.homography, random, 2) : stray(random),
      );
      const found = await vision.findTransform(...many);
      assert(cornerError(found.matrix, TRUTHS.homography, AREA) < 0.06, 'it was not refined on all inliers');
    },
  },
  {
    name: 'warp is bilinear at every width, over white, and transparent outside',
    run: (vision) =>
      forEveryWidth(
        [between(0, 6.3), between(0.95, 3), between(-5e-4, 5e-4), fc.integer({ min: 1, max: 70 })],
        async (recipe, angle, zoom, tilt, width) => {
          const source = makeSource(recipe);
          const size = { width, height: 71 - width };
          const centred = product(
            [zoom, 0, 0, 0, zoom, 0, tilt, 0, 1],
            turn(angle),
            shift(-source.width / 2, -source.height / 2),
          );
          const matrix = product(shift(size.width / 2, size.height / 2), centred);
          const { onEdge, ...expected } = referenceWarp(source, matrix, size);
          const actual = await vision.warp(source, matrix, size);
          for (const i of onEdge) expected.data.set(actual.data.subarray(4 * i, 4 * i + 4), 4 * i);
          assertSame(actual, expected, 2);
        },
        2,
      ),
  },
  {
    name: 'warp moves whole pixels exactly, whatever multiple of the matrix is given',
    async run(vision) {
      const source = makeSource({ width: 131, height: 67, channels: 4, opaque: false });
      const size = { width: 140, height: 140 };
      for (const matrix of [
        shift(0, 0),
        shift(7, -3),
        [0, -1, 70, 1, 0, 2, 0, 0, 1],
        [-1, 0, 130, 0, 1, 0, 0, 0, 1],
      ]) {
        const { data } = referenceWarp(source, matrix, size);
        for (const factor of [1, -1, 1e-200, 3e150]) {
          assertSame(
            (
              await vision.warp(
                source,
                matrix.map((entry) => factor * entry),
                size,
              )
            ).data,
            data,
          );
        }
      }
    },
  },
  {
    name: 'warp does not alias when it shrinks evenly, along one axis or in perspective',
    async run(vision) {
      const side = 512;
      const size = { width: 200, height: 200 };
      const stripes = (period) =>
        makeImage(side, side, (x) => 128 + 127.49 * Math.cos((2 * Math.PI * x) / period));
      const board = makeImage(side, side, (x, y) => 255 * ((x + y) % 2));
      const shrinks = [
        stretch(0.31),
        product(shift(40, 0), turn(0.5), stretch(0.13)),
        stretch(0.09, 1.3),
        product(shift(90, 0), turn(0.8), stretch(0.12, 0.9)),
        [0.3, 0.1, 0, 0, 0.9, 0, 0.0005, 0.004, 1],
      ];
      for (const matrix of shrinks) {
        for (const source of [board, stripes(2), stripes(2.3), stripes(3)]) {
          const ripple = worstRipple(await vision.warp(source, matrix, size), matrix, side);
          assert(ripple < 20, `${matrix} leaves a ripple of ${ripple} levels`);
        }
      }
      const ripple = worstRipple(await vision.warp(board, stretch(0.6), size), stretch(0.6), side);
      assert(ripple < 3, `a slight shrink leaves a ripple of ${ripple} levels`);
    },
  },
  {
    name: 'warp keeps detail along an axis that it does not shrink, and shifts nothing',
    async run(vision) {
      const lines = makeImage(640, 8, (_, y) => 255 * (y % 2));
      const squeezed = await vision.warp(lines, stretch(1 / 40, 1), { width: 16, height: 8 });
      assertSame(squeezed.data, referenceWarp(lines, stretch(1 / 40, 1), squeezed).data);

      // Any centred filter leaves a ramp as it is, away from its ends.
      const data = new Uint8Array(3 * 255 * 255).map((_, i) => [(i / 3) % 255, i / 765, 77][i % 3]);
      const [ramps, size] = [
        { data, width: 255, height: 255 },
        { width: 9, height: 9 },
      ];
      for (const zoom of [0.7, 0.4, 0.2, 0.1]) {
        const matrix = product(shift(4, 4), turn(0.3), stretch(zoom, 1.3 * zoom), shift(-127, -127));
        assertSame((await vision.warp(ramps, matrix, size)).data, referenceWarp(ramps, matrix, size).data, 1);
      }
    },
  },
  {
    name: 'warp leaves out what lies behind the horizon, and survives extreme matrices',
    async run(vision) {
      const source = makeSource({ width: 101, height: 99, content: 'white' });
      const size = { width: 200, height: 200 };
      // Rows of the source past 50 would show, mirrored, above row 100.
      const matrix = product(shift(100, 150), [1, 0, -50, 0, 1, 0, 0, -0.02, 1]);
      for (const sign of [1, -1]) {
        const { data } = await vision.warp(
          source,
          matrix.map((entry) => sign * entry),
          size,
        );
        assert(
          data.subarray(0, 4 * 200 * 149).every((value) => value === 0),
          'the far side shows',
        );
        assertSame(data[4 * (200 * 170 + 100) + 3], 255);
      }
      for (const extreme of [
        stretch(1e-9),
        stretch(1e9),
        stretch(1e-6, 1e6),
        [1, 0, 0, 0, 1, 0, 1e3, 1e3, 1],
      ]) {
        const { data } = await vision.warp(source, extreme, size);
        assertSame([...data.subarray(0, 4)], [255, 255, 255, 255]);
        assert(
          data.every((value) => value === 0 || value === 255),
          `${extreme} invents a colour`,
        );
      }
    },
  },
];
