import { assert, assertSame } from '../conformance/compare.mjs';
import { seededRandom } from '../conformance/inputs.mjs';
import { apply, cornerError, product, shift, stretch } from './reference/projective.mjs';
import { warpCases } from './warp-cases.mjs';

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
    name: 'findTransform gives a few noisy points their least-squares fit',
    async run(vision) {
      const clicked = { x: [100, 900, 880, 120], y: [100, 120, 700, 680] };
      const to = { x: [111, 909, 890, 130], y: [122, 139, 720, 700] };
      const { matrix, inlierCount } = await vision.findTransform(clicked, to, { model: 'affine' });
      assertSame(
        clicked.x.flatMap((x, i) => apply(matrix, x, clicked.y[i])),
        to.x.flatMap((x, i) => [x, to.y[i]]),
        1,
      );
      assertSame(inlierCount, 4);

      // Eyes, mouth corners and nose.
      const face = [
        [38, 52],
        [74, 51],
        [42, 92],
        [71, 92],
        [56, 72],
      ];
      const trials = [
        ['similarity', 3],
        ['similarity', 5],
        ['affine', 4],
        ['affine', 5],
        ['homography', 5],
      ];
      for (const [model, count] of trials) {
        let lost = 0;
        for (let seed = 1; seed <= 100; seed++) {
          // This noise has a standard deviation of 1.5 pixels on each axis.
          const lists = makeLists(
            count,
            (i, random) => obeying(TRUTHS.similarity, random, 3.67, face[i]),
            seed,
          );
          const found = await vision.findTransform(...lists, { model });
          if (!found) lost++;
          if (!found || model === 'homography') continue;
          // Least squares leaves errors that sum to zero.
          const [from, { x }] = lists;
          const sum = x.reduce((total, u, i) => total + apply(found.matrix, from.x[i], from.y[i])[0] - u, 0);
          assertSame(sum, 0, 1e-6, `${model} of ${count}, seed ${seed},`);
        }
        assert(lost <= 2, `${model} of ${count} is null in ${lost} of 100 trials`);
      }

      // Noise puts these corners past the threshold, and they still have a fit.
      const offsets = [3.2, -3.2, 3.2, -3.2];
      const rough = { x: clicked.x.map((x, i) => x + offsets[i]), y: clicked.y };
      const fit = await vision.findTransform(clicked, rough, { model: 'affine' });
      assertSame(apply(fit.matrix, 500, 400), [500, 400], 0.1);

      const oneWrong = makeLists(7, (i, random) =>
        i === 3 ? stray(random) : obeying(TRUTHS.affine, random),
      );
      assertSame((await vision.findTransform(...oneWrong, { model: 'affine' })).matrix, TRUTHS.affine, 1e-7);
    },
  },
  {
    name: 'findTransform gives null for inliers in one strip or corner, but finds a small object',
    async run(vision) {
      const within = (left, top, width, height) => (random) => [
        left + width * random(),
        top + height * random(),
      ];
      const scene = (random) => [4000 * random(), 3000 * random()];
      for (const model of Object.keys(TRUTHS)) {
        for (let seed = 1; seed <= 4; seed++) {
          for (const part of [within(40, 20, 400, 40), within(10, 410, 150, 60), within(560, 10, 70, 70)]) {
            const pair = (i, random) =>
              i % 3 ? stray(random) : obeying(shift(4, 3), random, 1, part(random));
            assertSame(await vision.findTransform(...makeLists(240, pair, seed), { model }), null);
          }
          // Every feature is in the strip. With a page's margin above it, it is a letterhead, and without, a ruler.
          const matches = { query: [...Array(60).keys()], train: [...Array(60).keys()] };
          const findStrip = (matrix, part) => {
            const lists = makeLists(60, (_, random) => obeying(matrix, random, 1, part(random)), seed);
            return vision.findTransform(...lists, { model, matches });
          };
          assertSame(!!(await findStrip(shift(4, 3), within(90, 90, 1000, 50))), model === 'similarity');
          for (const ruler of [within(31, 31, 1000, 40), within(31, 31, 150, 2400)]) {
            assertSame((await findStrip(TRUTHS.similarity, ruler)).inlierCount, 60);
          }
          const truth = product(shift(3300, 200), stretch(0.4), TRUTHS[model]);
          const pair = (i, random) =>
            i % 5 ? [...anywhere(random), ...scene(random)] : obeying(truth, random, 0.5);
          const [object, wide] = makeLists(300, pair, seed);
          const found = await vision.findTransform(object, wide, { model });
          assert(cornerError(found.matrix, truth, AREA) < 1, `${model}, seed ${seed}, gives ${found.matrix}`);
          assertSame((await vision.findTransform(wide, object, { model })).inlierCount, 60);
        }
      }
    },
  },
  ...warpCases,
];
