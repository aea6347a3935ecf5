import { assert, assertSame } from '../conformance/compare.mjs';
import { between, forEveryWidth, makeSource } from '../conformance/inputs.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { apply, inverse, product, shift, stretch, turn } from './reference/projective.mjs';
import { premultiplied, referenceWarp } from './reference/warp.mjs';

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

const realBetween = (min, max) => between(0, 1000).map((n) => min + (n * (max - min)) / 1000);

function plain(width, height, pixel) {
  return { data: new Uint8ClampedArray(4 * width * height).map((_, i) => pixel[i % 4]), width, height };
}

const pixelOf = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))];

export const warpCases = [
  {
    name: 'warp is bilinear at every width, keeps alpha, and is transparent outside',
    run: (vision) =>
      forEveryWidth(
        [realBetween(0, 6.3), realBetween(0.95, 3), realBetween(-5e-4, 5e-4), between(1, 70)],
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
          assertSame(premultiplied(actual), premultiplied(expected), 3);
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
  {
    name: 'warp draws a mirrored map whose horizon crosses the source',
    async run(vision) {
      const road = { x: [280, 360, 600, 40], y: [280, 280, 470, 470] };
      const source = plain(640, 480, [9, 9, 9, 255]);
      for (const y of [
        [300, 300, 0, 0],
        [0, 0, 300, 300],
      ]) {
        const { matrix } = await vision.findTransform(road, { x: [50, 150, 150, 50], y });
        // The second size also takes in the horizon of the output.
        for (const height of [300, 340]) {
          const { data } = await vision.warp(source, matrix, { width: 200, height });
          const opaque = data.subarray(0, 4 * 200 * 300).filter((value) => value === 255).length;
          assertSame(opaque, 58400, 100);
        }
      }
    },
  },
  {
    name: 'warp never shows the colour of a transparent pixel, at any scale',
    async run(vision) {
      const source = plain(203, 201, [0, 255, 0, 0]);
      for (let i = 0; i < 203 * 201; i += 2) source.data.set([200, 0, 50, 255], 4 * i);
      for (const zoom of [2.3, 0.6, 0.3, 0.07]) {
        const matrix = product(shift(3, 3), turn(0.2), stretch(zoom), shift(-100.5, -100));
        const warped = await vision.warp(source, matrix, { width: 7, height: 7 });
        assertSame(pixelOf(warped, 3, 3), [200, 0, 50, 128], 1);
        assert(
          warped.data.every((value, i) => i % 4 !== 1 || value === 0),
          `green shows at ${zoom}`,
        );
      }
    },
  },
  {
    name: 'warp draws over onto, which it leaves as it is, and feathers in pixels of the result',
    async run(vision) {
      const [onto, red] = [plain(60, 40, [0, 0, 200, 255]), plain(20, 15, [200, 0, 0, 255])];
      const matrix = product(shift(10.5, 5.5), stretch(2));
      const drawn = await vision.warp(red, matrix, { onto });
      assertSame([drawn.width, drawn.height], [60, 40]);
      assertSame(
        [9, 10, 49, 50].map((x) => pixelOf(drawn, x, 20)[0]),
        [0, 200, 200, 0],
      );
      assertSame(pixelOf(drawn, 0, 0), [0, 0, 200, 255]);
      assertSame(onto, plain(60, 40, [0, 0, 200, 255]));

      const faded = await vision.warp(red, matrix, { onto, feather: 10 });
      for (const [x, y] of [
        [12, 20],
        [47, 20],
        [30, 7],
        [30, 32],
      ]) {
        assertSame(pixelOf(faded, x, y), [50, 0, 150, 255]);
      }
      assertSame(pixelOf(faded, 30, 20), [200, 0, 0, 255]);
      const alone = await vision.warp(red, matrix, { width: 60, height: 40, feather: 10 });
      assertSame(pixelOf(alone, 12, 20), [200, 0, 0, 64]);

      const glass = await vision.warp(plain(1, 1, [240, 0, 0, 51]), shift(0, 0), {
        onto: plain(1, 1, [0, 240, 0, 102]),
      });
      assertSame(pixelOf(glass, 0, 0), [92, 148, 0, 133]);
    },
  },
];
