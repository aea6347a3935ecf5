// The filters of pixels, tones, elements and size: beside OpenCV.js, and with bad options.
import * as filters from 'ocellus/image';
import { describe, test } from 'vitest';
import { assertSame } from '../../conformance/compare.mjs';
import { makeSource } from '../../conformance/inputs.mjs';
import { useVision, WASM_BACKENDS } from '../../support/backends.mjs';
import { grayPhoto, photo } from '../../support/fixtures.mjs';
import { cv, toMat } from '../../support/opencv.mjs';
import { expectRefusal, expectThrown } from '../../support/refusal.mjs';
import { filtered } from '../opencv.mjs';
import { makeImage } from '../reference/basics.mjs';
import { CHANNELS, mapPixels } from '../reference/pixels.mjs';
import { morph } from './pixel-cases.mjs';

const {
  blend,
  channel,
  clahe,
  combine,
  dilate,
  equalize,
  erode,
  inRange,
  invert,
  lookUp,
  morphology,
  resize,
  threshold,
} = filters;
const photos = await Promise.all(['astronaut', 'chelsea'].map((name) => grayPhoto(name)));
// Kernels take this one in several ranges of rows.
const large = await grayPhoto('street', { width: 1801, height: 1203 });
const [across, down] = [makeImage(256, 256, (x) => x), makeImage(256, 256, (_, y) => y)];
const CONVERSIONS = { hsv: cv.COLOR_RGB2HSV, lab: cv.COLOR_RGB2Lab };

describe.each(WASM_BACKENDS)('%s equals OpenCV.js', (backend) => {
  const vision = useVision(backend);
  const check = async (filter, image, apply, tolerance) =>
    assertSame(await vision.gray(filter), filtered(image, apply), tolerance);

  test.each(['hsv', 'lab'])('channels of %s, for every colour', async (space) => {
    const words = new Uint32Array(2 ** 24);
    for (let i = 0; i < words.length; i++) words[i] = 0xff000000 | i;
    const colours = { data: new Uint8Array(words.buffer), width: 4096, height: 4096 };
    const { data } = filtered(colours, (from, to) => cv.cvtColor(from, to, CONVERSIONS[space]));
    const plane = new Uint8Array(words.length);
    for (const [k, name] of CHANNELS[space].entries()) {
      for (let i = 0; i < plane.length; i++) plane[i] = data[3 * i + k];
      assertSame((await vision.gray(channel(colours, name))).data, plane, 0, name);
    }
  });

  test.each(['hsv', 'lab'])('inRange in %s', async (space) => {
    const [source, low, high] = [await photo('astronaut'), [5, 130, 100], [170, 255, 200]];
    await check(inRange(source, { space, low, high }), source, (from, to, own) => {
      cv.cvtColor(from, from, CONVERSIONS[space]);
      cv.inRange(
        from,
        ...[low, high].map((end) => own(new cv.Mat(from.rows, from.cols, cv.CV_8UC3, [...end, 0]))),
        to,
      );
    });
  });

  test('threshold, equalize and clahe', async () => {
    // Small images with few levels have ties between Otsu's levels.
    const tiny = Array.from({ length: 200 }, (_, seed) =>
      makeSource({ width: 1 + (seed % 9), height: 2, content: 'faint', seed }),
    );
    for (const image of [...photos, large, ...tiny]) {
      await check(threshold(image), image, (from, to) => cv.threshold(from, to, 0, 255, cv.THRESH_OTSU));
      await check(threshold(image, { level: 127.5, invert: true }), image, (from, to) =>
        cv.threshold(from, to, 127.5, 255, cv.THRESH_BINARY_INV),
      );
      await check(equalize(image), image, (from, to) => cv.equalizeHist(from, to));
      await check(clahe(image), image, (from, to, own) =>
        own(new cv.CLAHE(2, new cv.Size(8, 8))).apply(from, to),
      );
      await check(clahe(image, { clip: 40, tiles: [3, 16] }), image, (from, to, own) =>
        own(new cv.CLAHE(40, new cv.Size(3, 16))).apply(from, to),
      );
    }
  });

  test('arithmetic, for every pair of levels', async () => {
    const plain = {
      add: 'add',
      subtract: 'subtract',
      difference: 'absdiff',
      min: 'min',
      max: 'max',
      and: 'bitwise_and',
      or: 'bitwise_or',
      xor: 'bitwise_xor',
    };
    for (const [operation, name] of Object.entries(plain)) {
      await check(combine(across, down, operation), across, (from, to, own) =>
        cv[name](from, own(toMat(down)), to),
      );
    }
    for (const operation of ['multiply', 'divide']) {
      for (const scale of [1, 1 / 255, 0.1, 0.5, 2.7, 255]) {
        await check(combine(across, down, operation, { scale }), across, (from, to, own) =>
          cv[operation](from, own(toMat(down)), to, scale),
        );
      }
    }
    for (const weight of [0, 0.1, 0.3, 0.5, 0.75, 1]) {
      await check(blend(across, down, weight), across, (from, to, own) =>
        cv.addWeighted(from, 1 - weight, own(toMat(down)), weight, 0, to),
      );
    }
    await check(invert(across), across, (from, to) => cv.bitwise_not(from, to));
    await check(blend(across, down, threshold(down)), across, (from, to, own) => {
      from.copyTo(to);
      own(toMat(down)).copyTo(to, own(toMat(mapPixels([down], (v) => (v > 127 ? 255 : 0)))));
    });
    assertSame(
      await vision.gray(combine(across, 1.5, 'multiply')),
      mapPixels([across], (v) => 1.5 * v),
    );
    assertSame(
      await vision.gray(combine(across, 512, 'divide', { scale: 4 })),
      mapPixels([across], (v) => v / 128),
    );
  });

  test.each(['rect', 'ellipse', 'cross'])('morphology with the shape %s', async (shape) => {
    const compare = (image, operation, size, iterations) =>
      check(morph(image, operation, { shape, size, iterations }), image, (from, to, own) => {
        const element = own(
          cv.getStructuringElement(cv[`MORPH_${shape.toUpperCase()}`], new cv.Size(...size)),
        );
        cv.morphologyEx(
          from,
          to,
          cv[`MORPH_${operation.replace('-', '').toUpperCase()}`],
          element,
          new cv.Point(-1, -1),
          iterations,
        );
      });
    for (const operation of ['erode', 'dilate', 'open', 'close', 'gradient', 'top-hat', 'black-hat']) {
      await compare(photos[1], operation, [5, 5], 1);
      await compare(photos[1], operation, [4, 6], 3);
    }
    for (const size of [
      [1, 1],
      [9, 1],
      [1, 40],
      [2, 2],
      [31, 24],
      [130, 3],
      [5, 401],
    ])
      await compare(photos[1], 'erode', size, 1);
    for (const size of [
      [3, 3],
      [3, 25],
    ])
      await compare(large, 'dilate', size, 2);
    await compare(makeSource({ width: 9, height: 7 }), 'erode', [1023, 40], 2);
  });

  test.each([
    ['linear', 'INTER_LINEAR_EXACT', 0],
    ['nearest', 'INTER_NEAREST', 0],
    ['area', 'INTER_AREA', 1],
    ['cubic', 'INTER_CUBIC', 1],
  ])('resize, %s', async (interpolation, flag, tolerance) => {
    const ratios = [
      [0.002, 0.004],
      [0.13, 0.13],
      [0.5, 0.5],
      [2 / 3, 2 / 3],
      [1, 1],
      [0.4, 1.3],
    ];
    for (const image of [...photos, makeSource({ width: 300, height: 300, content: 'saturated' }), large]) {
      for (const [x, y] of image === large ? ratios : [...ratios, [1.7, 1.7], [3, 2]]) {
        const [width, height] = [Math.ceil(x * image.width), Math.ceil(y * image.height)];
        const apply = (from, to) => cv.resize(from, to, new cv.Size(width, height), 0, 0, cv[flag]);
        await check(resize(image, { width, height, interpolation }), image, apply, tolerance);
      }
    }
  });

  test('but refuses weights of another size', () =>
    expectRefusal(vision.gray(blend(across, down, photos[0])), '256×256 and 512×512'));
});

const range = { low: [9, 9, 9], high: [99, 99, 99] };

test.each([
  ['name', () => channel(across, 'alpha')],
  ['options.low', () => inRange(across, { ...range, low: [1, 2] })],
  ['options.high[2]', () => inRange(across, { ...range, high: [99, 99, 256] })],
  ['options.high[0]', () => inRange(across, { ...range, high: [8, 99, 99] })],
  ['options.high[1]', () => inRange(across, { ...range, high: [8, 8, 99], space: 'hsv' })],
  ['options.space', () => inRange(across, { ...range, space: 'yuv' })],
  ['options.level', () => threshold(across, { level: 'triangle' })],
  ['options.level', () => threshold(across, { level: NaN })],
  ['options.invert', () => threshold(across, { invert: 1 })],
  ['table', () => lookUp(across, new Float32Array(256))],
  ['table.length', () => lookUp(across, [1, 2])],
  ['table[0]', () => lookUp(across, Array(256))],
  ['operation', () => combine(across, down, 'mix')],
  ['options.scale', () => combine(across, down, 'add', { scale: 2 })],
  ['options.scale', () => combine(across, down, 'divide', { scale: -1 })],
  ['b must', () => combine(across, 1.5, 'add')],
  ['b must', () => combine(across, -1, 'multiply')],
  ['weight', () => blend(across, down, 1.1)],
  ['weight', () => blend(across, down)],
  ['options.clip', () => clahe(across, { clip: -1 })],
  ['options.tiles', () => clahe(across, { tiles: 65 })],
  ['options.size', () => erode(across, { size: 1024 })],
  ['options.shape', () => dilate(across, { shape: 'disc' })],
  ['options.iterations', () => morphology(across, 'open', { iterations: 0 })],
  ['operation', () => morphology(across, 'erode')],
  ['options.height', () => resize(across, { width: 3 })],
  ['options.interpolation', () => resize(across, { width: 3, height: 3, interpolation: 'lanczos' })],
])('a bad argument is refused where the filter is made: %s (%#)', (name, make) => expectThrown(make, name));
