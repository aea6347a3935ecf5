import fc from 'fast-check';
import * as filters from 'ocellus/image';
import { assert, assertSame } from '../../conformance/compare.mjs';
import { between, forAll, forEveryWidth, makeSource, sourceRecipes } from '../../conformance/inputs.mjs';
import { MORPHOLOGIES } from '../reference/elements.mjs';
import { referenceEqualize, referenceGray, referencePlanes } from '../reference/gray.mjs';
import {
  CHANNELS,
  mapPixels,
  mix,
  OPERATIONS,
  otsuLevels,
  referenceClahe,
  SPACES,
} from '../reference/pixels.mjs';
import { referenceResample } from '../reference/resize.mjs';
import { filterCase, joined } from './conformance.mjs';

const keyOf = (object) => fc.constantFrom(...Object.keys(object));
const pair = (side) => fc.tuple(side, side);
const level = between(0, 255);
const thresholded = (image, limit, invert) => mapPixels([image], (v) => (v > limit !== invert ? 255 : 0));

/** `make` and `reference` get three sources of one size, each with its own content. The third is read in grey. */
function severalSourcesCase(name, options, make, reference, runs) {
  async function check(vision, recipe, other, chosen) {
    const { width, height } = recipe;
    const sources = [recipe, other, { seed: other.seed + 1, channels: 3 }].map((parts) =>
      makeSource({ ...parts, width, height }),
    );
    const [a, b, weights] = [
      referencePlanes(sources[0]),
      referencePlanes(sources[1]),
      referenceGray(sources[2]),
    ];
    const planes = a.map((plane, i) =>
      mapPixels([plane, b[i], weights], (...levels) => reference(levels, chosen)),
    );
    assertSame(await vision.read(make(sources, chosen)), joined(planes));
  }
  return {
    name: `${name} at every width`,
    run: (vision) => forEveryWidth([sourceRecipes(), options], (...chosen) => check(vision, ...chosen), runs),
  };
}

/** Any of the seven, by name. */
export const morph = (source, operation, options) =>
  operation === 'erode' || operation === 'dilate'
    ? filters[operation](source, options)
    : filters.morphology(source, operation, options);

const morphologyCase = (name, operation, options, runs) =>
  filterCase({
    name,
    takes: 'planes',
    options: fc.tuple(operation, fc.record(options)),
    make: (source, chosen) => morph(source, ...chosen),
    reference: (plane, [chosen, element]) => MORPHOLOGIES[chosen](plane, element),
    runs,
  });

const resizeCase = (interpolations, tolerance) =>
  filterCase({
    name: `the filter resize, ${interpolations.join(' and ')},`,
    takes: 'planes',
    options: fc.record({
      width: fc.oneof(between(1, 12), between(1, 90)),
      height: fc.oneof(between(1, 6), between(1, 40)),
      interpolation: fc.constantFrom(...interpolations),
    }),
    make: filters.resize,
    reference: referenceResample,
    tolerance,
  });

export const pixelCases = [
  filterCase({
    name: 'channel',
    takes: 'colour',
    options: fc.tuple(keyOf(SPACES), between(0, 2)),
    make: (source, [space, i]) => filters.channel(source, CHANNELS[space][i]),
    reference: (planes, [space, i]) => mapPixels(planes, (...colour) => SPACES[space](...colour)[i]),
    runs: 2,
  }),
  filterCase({
    name: 'inRange',
    takes: 'colour',
    options: fc
      .tuple(keyOf(SPACES), fc.array(between(0, 127), { minLength: 6, maxLength: 6 }), fc.boolean())
      .map(([space, ends, wraps]) => {
        const [low, high] = [ends.slice(0, 3), ends.slice(3).map((end) => 128 + end)];
        if (space === 'hsv' && wraps) [low[0], high[0]] = [high[0], low[0]];
        return { space, low, high };
      }),
    make: filters.inRange,
    reference(planes, { space, low, high }) {
      const isInside = (v, i) =>
        low[i] > high[i] ? v >= low[i] || v <= high[i] : v >= low[i] && v <= high[i];
      return mapPixels(planes, (...colour) => (SPACES[space](...colour).every(isInside) ? 255 : 0));
    },
    runs: 2,
  }),
  filterCase({
    name: 'threshold at a level',
    takes: 'gray',
    options: fc.record({ level: fc.oneof(level, fc.constantFrom(0, 127, 127.6, 255)), invert: fc.boolean() }),
    make: filters.threshold,
    reference: (image, options) => thresholded(image, options.level, options.invert),
    runs: 2,
  }),
  {
    name: "Otsu's threshold at every width",
    run: (vision) =>
      forEveryWidth(
        [fc.boolean()],
        async (recipe, invert) => {
          const source = makeSource(recipe);
          const [image, { data }] = [
            referenceGray(source),
            await vision.gray(filters.threshold(source, { invert })),
          ];
          const fits = (best) => thresholded(image, best, invert).data.every((v, i) => v === data[i]);
          assert(otsuLevels(image).some(fits), 'no best level gives this image');
        },
        2,
      ),
  },
  filterCase({
    name: 'lookUp of invert',
    takes: 'planes',
    options: level.map((start) => Array.from({ length: 256 }, (_, v) => (start + 37 * v) & 255)),
    make: (source, table) => filters.lookUp(filters.invert(source), table),
    reference: (plane, table) => mapPixels([plane], (v) => table[255 - v]),
    runs: 1,
  }),
  filterCase({
    name: 'the filter equalize',
    takes: 'gray',
    options: fc.constant(),
    make: filters.equalize,
    reference: referenceEqualize,
    runs: 1,
  }),
  filterCase({
    name: 'clahe',
    takes: 'gray',
    options: fc.record({ clip: fc.constantFrom(0, 0.5, 2, 40), tiles: pair(fc.constantFrom(1, 1, 2, 3, 8)) }),
    make: filters.clahe,
    reference: referenceClahe,
  }),
  severalSourcesCase(
    'combine',
    fc
      .tuple(
        keyOf(OPERATIONS),
        fc.oneof(level, fc.constant(null), fc.constant(null)),
        fc.constantFrom(1, 1 / 255, 0.3, 255),
      )
      .map(([operation, number, scale]) => ({
        operation,
        number,
        scale: operation === 'multiply' || operation === 'divide' ? scale : undefined,
      })),
    ([a, b], { operation, number, scale }) => filters.combine(a, number ?? b, operation, { scale }),
    ([a, b], { operation, number, scale }) => OPERATIONS[operation](a, number ?? b, scale),
    3,
  ),
  severalSourcesCase(
    'blend',
    fc.constantFrom(null, null, null, 0, 0.3, 0.5, 1),
    ([a, b, weights], weight) => filters.blend(a, b, weight ?? weights),
    ([a, b, own], weight) => (weight === null ? (a * (255 - own) + b * own) / 255 : mix(a, b, weight)),
    2,
  ),
  morphologyCase(
    'morphology',
    keyOf(MORPHOLOGIES),
    {
      shape: fc.constantFrom('rect', 'ellipse', 'cross'),
      size: pair(between(1, 8)),
      iterations: fc.constantFrom(1, 1, 2, 3),
    },
    2,
  ),
  morphologyCase(
    'morphology by large rectangles',
    fc.constantFrom('erode', 'dilate'),
    { shape: fc.constant('rect'), size: pair(between(1, 30)), iterations: between(1, 2) },
    1,
  ),
  {
    name: 'morphology by long elements',
    run: (vision) =>
      forAll(
        [
          sourceRecipes([100, 400], [1, 4]),
          fc.constantFrom('erode', 'dilate'),
          fc.constantFrom('rect', 'rect', 'ellipse', 'cross'),
          between(20, 260),
        ],
        async (recipe, operation, shape, width) => {
          const image = makeSource({ ...recipe, content: 'patches', channels: 1, padding: 0 });
          const element = { shape, size: [width, 3], iterations: 1 };
          assertSame(
            await vision.gray(morph(image, operation, element)),
            MORPHOLOGIES[operation](image, element),
          );
        },
        30,
      ),
  },
  resizeCase(['linear', 'nearest'], 0),
  resizeCase(['area', 'cubic'], 1),
];
