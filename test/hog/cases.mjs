import fc from 'fast-check';
import { makeImage } from '../image/reference/basics.mjs';
import { referenceGray } from '../image/reference/gray.mjs';
import { referenceHog, referenceWindows } from './reference.mjs';
import { referenceView } from '../image/reference/view.mjs';
import { assert, assertSame } from '../conformance/compare.mjs';
import {
  between,
  forAll,
  forEveryWidth,
  makeSource,
  seededRandom,
  someOf,
  sourceRecipes,
  viewOptions,
} from '../conformance/inputs.mjs';
import { assertCleanBlocks, RECORDINGS } from './acl-recording.mjs';

const TOLERANCE = 1e-4;
const SCORE_TOLERANCE = 1e-3;

const both = (arbitrary) => fc.tuple(arbitrary, arbitrary);
const times = (a, b) => a.map((value, axis) => value * b[axis]);

const tones = someOf({
  signed: fc.boolean(),
  gamma: fc.boolean(),
  norm: fc.constantFrom('l2-hys', 'l2', 'l1'),
  clip: fc.constantFrom(0.05, 0.3, 2),
  border: fc.constantFrom('reflect', 'replicate', 'constant'),
  borderValue: fc.constantFrom(0, 77, 255),
});

function definitions(variant) {
  const shapes = fc.record({
    cellSize: both(between(1, 7)),
    cells: both(between(1, 4)),
    steps: both(variant === 'acl' ? between(1, 4) : between(2, 12)),
    bins: fc.oneof(between(1, 36), fc.constantFrom(1, 2, 9, 10, 36)),
  });
  const sigmas = variant === 'acl' ? fc.constant({}) : fc.constantFrom({}, { sigma: 1.5 }, { sigma: 1e6 });
  return fc.tuple(shapes, tones, sigmas).map(([{ cellSize, cells, steps, bins }, chosen, sigma]) => ({
    ...{ variant, cellSize, bins, ...chosen, ...sigma },
    blockSize: times(cellSize, cells),
    blockStride: variant === 'acl' ? times(cellSize, steps) : steps,
  }));
}

function assertSameHog({ cells, ...actual }, { cells: expectedCells, ...expected }) {
  assertSame(actual, expected, TOLERANCE);
  const largest = expectedCells?.reduce((most, value) => Math.max(most, value), 1) ?? 0;
  assertSame(cells, expectedCells, 1e-5 * largest, 'result.cells');
}

async function checkHog(vision, source, options = {}) {
  const expected = referenceHog(referenceView(referenceGray(source), options).image, options);
  if (expected.descriptor.length > 0) return assertSameHog(await vision.hog(source, options), expected);
  assertSame((await vision.hog(source, options).catch((error) => error)).code, 'invalid-source');
}

/** A model with seeded weights whose window is this many blocks. */
export function randomModel(definition, blocks, seed = 1) {
  const { blockSize = [16, 16], blockStride = [8, 8], cellSize = [8, 8], bins = 9 } = definition;
  const windowSize = blocks.map((count, axis) => blockSize[axis] + (count - 1) * blockStride[axis]);
  const cells = times(blocks, blockSize).map((pixels, axis) => pixels / cellSize[axis]);
  const random = seededRandom(seed);
  const weights = Array.from({ length: cells[0] * cells[1] * bins }, () => Math.fround(random() - 0.5));
  return { ...definition, windowSize, weights, bias: 0.25 };
}

/** Asserts that `found` are those of all `windows` that reach the threshold, give or take `tolerance`. */
export function assertSameWindows(found, windows, threshold, tolerance) {
  const keyOf = ({ x, y, width, height }) => `${x},${y} ${width}×${height}`;
  // Clipping may give several windows the same box.
  const unmatched = new Map();
  for (const window of windows)
    unmatched.set(keyOf(window), [...(unmatched.get(keyOf(window)) ?? []), window.score]);
  for (const hit of found) {
    const scores = (unmatched.get(keyOf(hit)) ?? []).sort((a, b) => b - a);
    const score = scores.shift();
    assert(Math.abs(score - hit.score) <= tolerance, `${keyOf(hit)} scores ${hit.score}, not ${score}`);
    assert(hit.score >= threshold, `${keyOf(hit)} scores ${hit.score}, under the threshold of ${threshold}`);
  }
  for (const [key, scores] of unmatched) {
    assert(Math.max(...scores) < threshold + tolerance, `${key}, which scores ${scores}, is missing`);
  }
}

/** Searches with a threshold that this share of the windows fails. Returns how many passed. */
async function checkDetector(vision, source, model, options, share) {
  const windows = referenceWindows(referenceGray(source), model, options);
  const scores = windows.map(({ score }) => score).sort((a, b) => a - b);
  const threshold = (scores[Math.floor(share * scores.length)] ?? 0) - 2 * SCORE_TOLERANCE;
  const found = await vision.detect(source, model, { ...options, threshold, minNeighbors: 0 });
  assertSameWindows(found, windows, threshold, SCORE_TOLERANCE);
  return found.length;
}

function variantCases(variant) {
  return [
    {
      name: `hog '${variant}' with the usual geometry at every width`,
      hasShaders: true,
      run: (vision) =>
        forEveryWidth(
          [tones],
          (recipe, chosen) =>
            checkHog(
              vision,
              makeSource({ ...recipe, width: recipe.width + 12, height: recipe.height + 15 }),
              {
                ...chosen,
                variant,
                cells: true,
              },
            ),
          1,
        ),
    },
    {
      name: `hog '${variant}' with any geometry`,
      hasShaders: true,
      run: (vision) =>
        forAll(
          [sourceRecipes([1, 130], [1, 44]), definitions(variant), fc.boolean()],
          (recipe, definition, cells) => checkHog(vision, makeSource(recipe), { ...definition, cells }),
          60,
        ),
    },
    {
      name: `hog '${variant}' of images that are worked on in parts`,
      hasShaders: true,
      async run(vision) {
        await checkHog(vision, makeSource({ width: 2200, height: 25, content: 'patches' }), { variant });
        await checkHog(vision, makeSource({ width: 25, height: 2200, content: 'patches' }), { variant });
      },
    },
    {
      name: `detect with any '${variant}' HOG model, stride and padding`,
      hasShaders: true,
      async run(vision) {
        const searches = fc.record({
          stride: both(between(3, 14)),
          padding: fc.oneof(fc.constant(0), both(between(0, 11))),
          scaleFactor: fc.constantFrom(1.4, 2),
        });
        let hits = 0;
        await forAll(
          [
            sourceRecipes([1, 80], [12, 60]),
            definitions(variant),
            both(between(1, 4)),
            searches,
            fc.constantFrom(0, 0.8),
          ],
          async (recipe, definition, blocks, search, share) => {
            const model = randomModel(definition, blocks, recipe.seed);
            hits += await checkDetector(vision, makeSource(recipe), model, search, share);
          },
          40,
        );
        assert(hits > 200, `only ${hits} windows were compared`);
      },
    },
  ];
}

export const cases = [
  ...variantCases('opencv'),
  ...variantCases('acl'),
  {
    name: "hog 'acl' equals Arm Compute Library",
    hasShaders: true,
    async run(vision) {
      let compared = 0;
      for (const recording of RECORDINGS) {
        const { name, image, options, tolerance } = recording;
        const { descriptor } = await vision.hog(image, options);
        compared += assertCleanBlocks(descriptor, recording);
        // With the recording's quirk put in, the reference equals it in every block: see oracle.test.mjs.
        assertSame(descriptor, referenceHog(image, options).descriptor, tolerance, name);
      }
      assertSame(compared, 146, 0, 'the number of blocks without the quirk');
    },
  },
  {
    name: "hog 'acl' gives the exact phase of gradients in every direction",
    hasShaders: true,
    async run(vision) {
      // With cells of one pixel and two bins, a phase that is one step out moves a cell by over 1/128 of its size.
      const source = makeSource({ width: 120, height: 100 });
      const options = { variant: 'acl', cellSize: 1, blockSize: 1, blockStride: 50, bins: 2, cells: true };
      for (const signed of [false, true]) await checkHog(vision, source, { ...options, signed });
    },
  },
  {
    name: 'hog with region and maxSide',
    hasShaders: true,
    run: (vision) =>
      forAll(
        [sourceRecipes([40, 170], [40, 130]), viewOptions],
        (recipe, view) => checkHog(vision, makeSource(recipe), view),
        15,
      ),
  },
  {
    name: 'detect with the usual HOG geometry, also on images that are worked on in parts',
    hasShaders: true,
    async run(vision) {
      const searches = [
        [{ width: 150, height: 110 }, [7, 5], { scaleFactor: 1.3 }],
        [{ width: 70, height: 60 }, [3, 2], { scaleFactor: 1.5, stride: 4, padding: 16 }],
        [{ width: 2200, height: 24 }, [3, 1], { scaleFactor: 2 }],
        [{ width: 24, height: 2200 }, [1, 3], { scaleFactor: 2 }],
      ];
      for (const [size, blocks, search] of searches) {
        const source = makeSource({ ...size, content: 'patches' });
        const hits = await checkDetector(vision, source, randomModel({}, blocks), search, 0.5);
        assert(hits > 40, `only ${hits} windows were compared`);
      }
    },
  },
  {
    name: "detect keeps a HOG score that equals the threshold for 'opencv', and not for 'acl'",
    hasShaders: true,
    async run(vision) {
      const flat = makeImage(16, 16, () => 90);
      const search = (variant) =>
        vision.detect(flat, randomModel({ variant }, [1, 1]), {
          threshold: 0.25,
          scaleFactor: 2,
          minNeighbors: 0,
        });
      assertSame(await search('opencv'), [
        { x: 0, y: 0, width: 16, height: 16, score: 0.25, neighbors: 1, angle: 0 },
      ]);
      assertSame(await search('acl'), []);
    },
  },
];
