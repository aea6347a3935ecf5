// Lines and circles have no exact reference. These cases hold every back end to plain drawings, and to its limits.
import fc from 'fast-check';
import { assert, assertSame } from '../../conformance/compare.mjs';
import { between, forAll, forEveryWidth, makeSource, someOf } from '../../conformance/inputs.mjs';
import { makeImage } from '../../image/reference/basics.mjs';

const lineOptions = someOf({
  threshold: fc.constantFrom(2, 9),
  minLength: fc.constantFrom(0, 12),
  maxGap: fc.constantFrom(0, 5, 40),
});

export const houghCases = [
  {
    name: 'houghLines and houghCircles keep to their limits at every width',
    run: (vision) =>
      forEveryWidth(
        [lineOptions],
        async (recipe, options) => {
          const { width, height } = recipe;
          const source = makeSource(recipe);
          for (const segment of await vision.houghLines(source, options)) {
            const { x1, y1, x2, y2 } = segment;
            const isInside =
              Math.min(x1, y1, x2, y2) >= 0 && Math.max(x1, x2) < width && Math.max(y1, y2) < height;
            assert(
              isInside && Math.hypot(x2 - x1, y2 - y1) > (options.minLength ?? 0) - 1,
              JSON.stringify(segment),
            );
          }
          for (const circle of await vision.houghCircles(source, { minRadius: 2, maxRadius: 20 })) {
            assert(circle.radius >= 2 && circle.radius <= 20 && circle.score <= 1, JSON.stringify(circle));
          }
        },
        3,
      ),
  },
  {
    name: 'houghLines finds a line from side to side, at any slope and thickness',
    run: (vision) =>
      forAll(
        [between(30, 70), between(-9, 9), between(1, 6), fc.boolean()],
        async (length, tenths, thickness, isSteep) => {
          const at = (step) => 70.2 + (step * tenths) / 10;
          const level = (step, place) => (Math.abs(place - at(step)) < thickness / 2 + 0.01 ? 1 : 0);
          const image = isSteep
            ? makeImage(140, length, (x, y) => level(y, x))
            : makeImage(length, 140, level);
          const segments = await vision.houghLines(image);
          assertSame(segments.length, 1);
          const [{ x1, y1, x2, y2 }] = segments;
          const [from, fromPlace, to, toPlace] = isSteep ? [y1, x1, y2, x2] : [x1, y1, x2, y2];
          // The image's sides cut a thick stroke at a slant, so an end may lie anywhere on that cut.
          assertSame([fromPlace, toPlace], [at(from), at(to)], Math.max(0.6, thickness / 2));
          assertSame([Math.min(from, to), Math.max(from, to)], [0, length - 1], thickness / 2);
        },
        80,
      ),
  },
  {
    name: 'houghCircles measures a disc to a quarter of a pixel',
    run: (vision) =>
      forAll(
        [between(60, 280), between(0, 9), fc.constantFrom(-100, 30)],
        async (tenths, shift, contrast) => {
          const [x, y, radius] = [33 + shift / 10, 35 - shift / 7, tenths / 10];
          const cover = (u, v) => Math.min(1, Math.max(0, radius + 0.5 - Math.hypot(u - x, v - y)));
          const image = makeImage(66 + shift, 70, (u, v) => Math.round(128 + contrast * cover(u, v)));
          assertSame(await vision.houghCircles(image), [{ x, y, radius, score: 1 }], 0.25);
        },
        40,
      ),
  },
];
