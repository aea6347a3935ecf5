import { makeImage } from '../image/reference/basics.mjs';
import { referenceFlow } from './reference.mjs';
import { assert, assertSame } from '../conformance/compare.mjs';
import { makeSource, seededRandom } from '../conformance/inputs.mjs';

/** Smooth waves, long and short, moved by (dx, dy). */
function waves(width, height, dx = 0, dy = 0, seed = 1) {
  const random = seededRandom(seed);
  const parts = Array.from({ length: 12 }, (_, i) => {
    const [frequency, angle] = [0.05 * 1.25 ** i, 2.4 * i + random()];
    return [frequency * Math.cos(angle), frequency * Math.sin(angle), 7 * random(), 16 - i];
  });
  return makeImage(width, height, (x, y) =>
    parts.reduce(
      (sum, [u, v, phase, size]) => sum + size * Math.sin(u * (x - dx) + v * (y - dy) + phase),
      128,
    ),
  );
}

function scatter(count, { width, height }, margin) {
  const random = seededRandom(count);
  const along = (length) =>
    Array.from({ length: count }, () => margin + (length - 1 - 2 * margin) * random());
  return { x: along(width), y: along(height) };
}

export const cases = [
  {
    name: 'flow equals the reference, for odd and even windows and up to the border',
    async run(vision) {
      const [previous, next] = [waves(141, 133), waves(141, 133, 1.7, -1.2)];
      for (const [windowSize, levels, count] of [
        [21, 4, 40],
        [7, 1, 40],
        [8, 2, 40],
        [15, 3, 20],
        [33, 2, 6],
        [63, 2, 3],
      ]) {
        const points = scatter(count, previous, 0);
        const expected = referenceFlow(previous, next, points, { windowSize, levels });
        const { x, y, found, error } = await vision.flow(previous, next, points, {
          windowSize,
          levels,
          backCheck: false,
        });
        const actual = Array.from(found, (isFound, i) =>
          isFound ? { x: x[i], y: y[i], error: error[i] } : null,
        );
        assertSame(actual, expected, 0.05, `window ${windowSize}`);
      }
    },
  },
  {
    name: 'flow recovers a large shift, also with region and maxSide',
    async run(vision) {
      const [previous, next] = [waves(320, 240), waves(320, 240, -11.4, 8.7)];
      const points = scatter(30, previous, 70);
      const region = { x: 21, y: 13, width: 280, height: 220 };
      for (const options of [{}, { region }, { maxSide: 160 }, { region, maxSide: 200 }]) {
        const { x, y, found } = await vision.flow(previous, next, points, options);
        assertSame(found, new Uint8Array(30).fill(1));
        assertSame(
          [...x],
          points.x.map((value) => value - 11.4),
          0.15,
        );
        assertSame(
          [...y],
          points.y.map((value) => value + 8.7),
          0.15,
        );
      }
    },
  },
  {
    name: 'flow starts at a guess, both ways, and at the point where the guess is skipped',
    async run(vision) {
      const [previous, next] = [waves(320, 240), waves(320, 240, 45, -38)];
      const points = scatter(30, previous, 80);
      const guess = {
        x: points.x.map((value) => value + 43.5),
        y: points.y.map((value) => value - 37),
        found: points.x.map((_, i) => i % 3),
      };
      for (const view of [{}, { region: { x: 21, y: 13, width: 280, height: 220 }, maxSide: 200 }]) {
        const unguessed = await vision.flow(previous, next, points, { ...view, levels: 1 });
        const { x, y, found } = await vision.flow(previous, next, points, { ...view, levels: 1, guess });
        points.x.forEach((_, i) => {
          const [plain, truth] = [
            [unguessed.x[i], unguessed.y[i], unguessed.found[i]],
            [points.x[i] + 45, points.y[i] - 38, 1],
          ];
          assert(Math.abs(plain[0] - truth[0]) > 5, 'the guess was not needed');
          assertSame([x[i], y[i], found[i]], guess.found[i] ? truth : plain, 0.15);
        });
      }
      const nowhere = { x: points.x.map(() => 1e9), y: points.y.map(() => -1e9) };
      assertSame((await vision.flow(previous, next, points, { guess: nowhere })).found, new Uint8Array(30));
    },
  },
  {
    name: 'flow sees any one pixel that has changed in a buffer since the last call',
    async run(vision) {
      const [previous, next] = [waves(53, 47), waves(53, 47, 0.6, 0.3)];
      for (const image of [previous, next]) {
        for (const [x, y] of [
          [0, 0],
          [15, 20],
          [24, 30],
          [47, 9],
          [48, 9],
          [52, 46],
        ]) {
          const follow = (options) =>
            vision.flow(previous, next, [{ x: 0.8 * x + 5, y: 0.8 * y + 5 }], options);
          await follow();
          const before = await follow();
          image.data[y * image.width + x] ^= 32;
          const after = await follow();
          assert(after.error[0] !== before.error[0], `(${x}, ${y}) went unseen`);
          // Other sizes in between leave nothing to reuse.
          await follow({ windowSize: 5 });
          assertSame(after, await follow());
        }
      }
    },
  },
  {
    name: 'flow loses points that are skipped, outside, on flat ground or not followed back',
    async run(vision) {
      const image = waves(160, 120);
      const points = { x: [50, NaN, -40, 1e9], y: [60, NaN, 60, 60], found: [1, 0, 1, 1] };
      assertSame(
        await vision.flow(image, image, points),
        {
          count: 4,
          x: Float32Array.of(50, 0, -40, 1e9),
          y: Float32Array.of(60, 0, 60, 60),
          found: Uint8Array.of(1, 0, 0, 0),
          error: new Float32Array(4),
        },
        0.01,
      );

      const [many, flat] = [scatter(100, image, 20), makeSource({ ...image, content: 'flat' })];
      const countFound = async (...args) =>
        (await vision.flow(...args)).found.reduce((sum, found) => sum + found);
      assertSame(await countFound(flat, image, many), 0);
      assertSame(await countFound(image, flat, many), 0);
      const other = makeSource({ ...image, content: 'patches' });
      const [checked, unchecked] = [
        await countFound(image, other, many),
        await countFound(image, other, many, { backCheck: false }),
      ];
      assert(checked < unchecked / 3, `the back check kept ${checked} of ${unchecked} false tracks`);
    },
  },
  {
    name: 'flow keeps still points still, from 1×1 up and at full contrast',
    async run(vision) {
      for (const [width, height] of [
        [1, 1],
        [1, 9],
        [9, 1],
        [2, 2],
        [5, 3],
        [17, 22],
        [45, 43],
        [130, 129],
      ]) {
        const bars = makeImage(width, height, (x, y) => 255 * (((x >> 1) + (y >> 3)) % 2));
        for (const source of [bars, makeSource({ width, height, content: 'saturated', channels: 3 })]) {
          for (const windowSize of [3, 21, 63]) {
            const points = scatter(30, source, -windowSize);
            // Multiples of 8 are whole pixels at every level, where nothing is rounded.
            const whole = [points.x, points.y].map((list) => list.map((value) => 8 * Math.round(value / 8)));
            const { x, y, found } = await vision.flow(
              source,
              source,
              { x: whole[0], y: whole[1] },
              { windowSize },
            );
            assertSame([[...x], [...y]], whole);
            assert(width < 45 || found.includes(1), 'no point was followed');
          }
        }
      }
      assertSame((await vision.flow(waves(9, 9), waves(9, 9), { x: [], y: [] })).count, 0);
    },
  },
  {
    name: 'flow loses the points that leave the image',
    async run(vision) {
      const moved = (by) =>
        makeImage(90, 70, (x, y) => 128 + 60 * Math.sin((x - by) / 5) + 60 * Math.sin(y / 4));
      const points = { x: [70, 80, 88, 89], y: [30, 30, 30, 30] };
      for (const backCheck of [false, true]) {
        const { found } = await vision.flow(moved(0), moved(3), points, { backCheck, levels: 1 });
        assertSame([...found], [1, 1, 0, 0]);
      }
    },
  },
];
