import fc from 'fast-check';
import arrayFire from '../fixtures/golden/arrayfire-harris.json' with { type: 'json' };
import { makeImage } from '../image/reference/basics.mjs';
import { referenceGray } from '../image/reference/gray.mjs';
import { referenceHarris } from './reference/harris.mjs';
import { referenceMatch } from './reference/match.mjs';
import { referenceOrb } from './reference/orb.mjs';
import { assert, assertSame, goldenImage } from '../conformance/compare.mjs';
import {
  between,
  forAll,
  forEveryWidth,
  makeSource,
  seededRandom,
  someOf,
  sourceRecipes,
} from '../conformance/inputs.mjs';

const orbOptions = someOf({
  maxFeatures: fc.constantFrom(1, 3, 12, 40, 150),
  levels: between(1, 5),
  scaleFactor: fc.constantFrom(1.05, 1.2, 1.5),
  threshold: fc.constantFrom(0, 1, 20, 60),
});

/** Returns how many features there were. Only the way back from a view may round differently. */
async function checkOrb(vision, source, options = {}) {
  const found = await vision.orb(source, options);
  const mask = options.mask && referenceGray(options.mask);
  const expected = referenceOrb(referenceGray(source), { ...options, mask });
  assertSame(found, expected, options.maxSide ? 1e-4 : 0);
  assertSame(found.score, expected.score);
  return found.count;
}

function orbCase(name, runs, makeOptions) {
  return {
    name,
    async run(vision) {
      let total = 0;
      const check = async (recipe, options) => {
        total += await checkOrb(vision, makeSource(recipe), { ...options, ...makeOptions(recipe) });
      };
      await forAll([sourceRecipes([90, 150], [80, 110]), orbOptions], check, runs);
      assert(total > 100, `only ${total} features were compared`);
    },
  };
}

/** Sparse bits make many distances tie. */
function randomDescriptors(count, density, seed) {
  const random = seededRandom(seed);
  const byte = () => [1, 2, 4, 8, 16, 32, 64, 128].reduce((sum, bit) => sum + bit * (random() < density), 0);
  return Uint8Array.from({ length: 32 * count }, byte);
}

async function checkMatch(vision, a, b, options) {
  assertSame(
    await vision.match({ descriptors: a }, { descriptors: b }, options),
    referenceMatch(a, b, options),
  );
}

export const cases = [
  {
    name: 'harris at every width, with every block, near and beyond the border',
    async run(vision) {
      let scored = 0;
      const options = someOf({
        variant: fc.constantFrom('opencv', 'arrayfire'),
        blockSize: between(1, 18),
        k: fc.constantFrom(0, 0.06, 0.25),
        patchSize: fc.constantFrom(1, 4, 9),
      });
      await forEveryWidth([options, fc.boolean()], async (recipe, chosen, isScaled) => {
        const source = makeSource(recipe);
        const random = seededRandom(recipe.seed);
        const halves = (length) =>
          Array.from({ length: 30 }, () => Math.floor(random() * 2 * (length + 2)) / 2 - 1);
        const points = { x: halves(source.width), y: halves(source.height) };
        const all = { ...chosen, scales: isScaled ? points.x.map(() => 0.5 + random()) : undefined };
        const found = await vision.harris(source, points, all);
        assertSame(found, referenceHarris(referenceGray(source), points, all));
        scored += found.score.filter(Number.isFinite).length;
      });
      assert(scored > 500, `only ${scored} scores were compared`);
    },
  },
  {
    name: 'harris with the largest block on the steepest image',
    async run(vision) {
      const stripes = makeImage(47, 47, (x) => (x & 2 ? 255 : 0));
      const [points, options] = [{ x: [23], y: [23] }, { blockSize: 45 }];
      const found = await vision.harris(stripes, points, options);
      assert(found.score[0] < 0, 'stripes are edges');
      assertSame(found, referenceHarris(stripes, points, options));
    },
  },
  {
    name: "harris equals ArrayFire's own",
    async run(vision) {
      for (const golden of arrayFire.cases) {
        const { name, blockSize, k, patchSize, inputScale: scales, kept } = golden;
        const { score, size } = await vision.harris(
          goldenImage(arrayFire.images[golden.image]),
          { x: golden.inputX, y: golden.inputY },
          { variant: 'arrayfire', blockSize, k, patchSize, scales },
        );
        assertSame(
          [...score.keys()].filter((i) => !Number.isNaN(score[i])),
          kept,
          0,
          name,
        );
        kept.forEach((index, i) => {
          assertSame(score[index], golden.score[i], 1e-6 * Math.abs(golden.score[i]), name);
          if (scales) assertSame(size[index], golden.size[i], 0, name);
        });
      }
    },
  },
  orbCase('orb with every option of OpenCV', 24, () => ({})),
  orbCase('orb with spread', 16, () => ({ spread: true })),
  orbCase('orb with mask, region and maxSide', 24, ({ width, height, seed }) => ({
    mask: makeImage(width, height, (x, y) => ((x >> 4) + (y >> 5) + seed) % 4),
    region: seed % 3 > 0 ? { x: 2.5, y: -1, width: width - 7, height } : undefined,
    maxSide: seed % 5 > 1 ? width - 15 : undefined,
  })),
  {
    name: 'orb at every size around the smallest that holds a feature',
    async run(vision) {
      for (let side = 1; side <= 80; side++) {
        const count = await checkOrb(vision, makeSource({ width: side, height: 66, seed: side }), {
          levels: 2,
        });
        assert(side >= 63 ? side < 70 || count > 0 : count === 0, `${count} features at a width of ${side}`);
        assertSame((await vision.orb(makeSource({ width: 70, height: side, content: 'flat' }))).count, 0);
      }
    },
  },
  {
    name: 'orb keeps all ties on a repeating pattern, unless it spreads',
    async run(vision) {
      const dots = makeImage(150, 120, (x, y) => (x % 8 === 0 && y % 8 === 0 ? 255 : 0));
      assertSame(await checkOrb(vision, dots, { maxFeatures: 10, levels: 1 }), 11 * 8);
      assertSame(await checkOrb(vision, dots, { maxFeatures: 10, levels: 1, spread: true }), 10);
    },
  },
  {
    name: 'orb where the smaller levels have the stronger corners',
    async run(vision) {
      const { data } = makeSource({ width: 50, height: 50 });
      const smooth = await vision.resize({ data, width: 50, height: 50 }, { width: 300, height: 300 });
      assert(
        (await checkOrb(vision, smooth, { maxFeatures: 30, levels: 3, scaleFactor: 1.7 })) >= 25,
        'too few',
      );
    },
  },
  {
    name: 'match with ties, at counts around every block size',
    run: (vision) =>
      forAll(
        [
          fc.constantFrom(0, 1, 2, 31, 32, 33, 48, 49, 64, 65, 100),
          fc.constantFrom(0, 1, 2, 3, 40, 255, 256, 257, 600),
          fc.constantFrom(0.005, 0.02, 0.5),
          someOf({
            ratio: fc.constantFrom(0.5, 0.95, 1, 1),
            crossCheck: fc.boolean(),
            maxDistance: fc.constantFrom(0, 5, 105, Infinity),
          }),
          fc.nat(),
        ],
        (queries, train, density, options, seed) =>
          checkMatch(
            vision,
            randomDescriptors(queries, density, seed),
            randomDescriptors(train, density, ~seed),
            options,
          ),
        120,
      ),
  },
  {
    name: 'match counts each bit, up to all 256',
    async run(vision) {
      // Row i has its first i bits set.
      const ramp = new Uint8Array(32 * 257).map(
        (_, at) => 2 ** Math.min(Math.max((at >> 5) - 8 * (at % 32), 0), 8) - 1,
      );
      const rows = (...indices) =>
        Uint8Array.from(indices.flatMap((i) => [...ramp.subarray(32 * i, 32 * i + 32)]));
      for (const train of [
        ramp,
        rows(0),
        rows(256, 256),
        rows(256, 255),
        rows(256, 254, 255),
        rows(0, 1, 0),
      ]) {
        for (const ratio of [0.994, 0.998, 1]) await checkMatch(vision, ramp, train, { ratio });
      }
    },
  },
  {
    name: 'match takes two candidates at distance 0 for a tie',
    async run(vision) {
      const [one, twins] = [32, 64].map((length) => ({ descriptors: new Uint8Array(length).fill(7) }));
      assertSame((await vision.match(one, twins)).count, 0);
      assertSame((await vision.match(one, twins, { ratio: 1 })).count, 1);
      assertSame((await vision.match(twins, one)).count, 2);
    },
  },
];
