// The kernels that the image trackers alone use, each beside a plain version.
import { describe, expect, test } from 'vitest';
import { fromResized } from '../../ts/ops/image/levels';
import { CellMeasures } from '../../ts/ops/registration/wasm';
import { planeOf } from '../../ts/ops/tracking/target';
import { weighCells, weighDifferences } from '../../ts/ops/tracking/wasm/comparison';
import { alignDirectly, blurTemplate } from '../../ts/ops/tracking/wasm/direct';
import { followPose } from '../../ts/ops/tracking/wasm/pose';
import { restoreTarget, storeTarget } from '../../ts/ops/tracking/wasm/stored-target';
import { cornerError, product, shift, stretch } from '../geometry/reference/projective.mjs';
import { place, poseError, shoot } from '../scenes/tracking/camera.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import {
  copyInSamples,
  copyInStrided,
  copyOutSamples,
  expectClose,
  noiseImage,
} from '../support/samples.mjs';
import { referenceBlurredTemplate, referenceDpcm } from './reference.mjs';

const size = { width: 37, height: 29 };
const pixels = [...noiseImage(size.width, size.height, 1).data];
// The target does not reach the top left corner.
const predicted = Array.from(noiseImage(size.width, size.height, 2).data, (grey, i) =>
  (i % size.width) + i / size.width < 12 ? NaN : grey,
);

const photo = await grayPhoto('coffee', { width: 240, height: 180 });
const whole = { x: 0, y: 0, width: photo.width, height: photo.height };

describe.each(BUILDS)('the %s build', (build) => {
  const heap = heapOf(build);
  const [prediction, frame] = [predicted, pixels].map((list) => copyInSamples(heap, size, list));

  test.each([
    [3, 3],
    [8, 5],
    [61, 47],
  ])('stores a target of %d×%d pixels, and restores it', (width, height) => {
    const [image, region] = [noiseImage(width, height), { x: 10, y: 20, width, height }];
    const mask = noiseImage(64, 64).data.map((grey) => (grey > 99 ? 255 : 0));
    const descriptors = noiseImage(32, 2).data;
    const features = { descriptors, keypoints: new Float32Array([10, 21.5, 1, 31, 11.7, 22, -2, 500]) };
    const pyramid = [{ image, toSource: shift(10, 20) }];
    const bytes = storeTarget(heap, { region, pyramid, mask, features, distantCount: 1 });
    const { codes, pixels: decoded } = referenceDpcm(image);
    expect(bytes.subarray(64 + 2 * 38).slice(0, codes.length)).toEqual(codes);

    const restored = restoreTarget(heap, bytes, 'target');
    expect(restored).toMatchObject({ region, mask, features: { descriptors }, distantCount: 1 });
    expect(restored.pyramid[0]).toEqual({ image: { width, height, data: decoded }, toSource: shift(10, 20) });
    // An angle is rounded to a 256th of a turn, and a size to a 16th of an octave.
    const turn = (steps) => (steps * Math.PI) / 128;
    expectClose(
      restored.features.keypoints,
      [10, 21.5, turn(41), 2 ** (79 / 16), 11.7, 22, turn(175), 2 ** (143 / 16)],
      1e-3,
    );
  });

  test.each([
    [11, 7, 2.1, 1.05],
    [30, 21, 0.77, 0.5],
  ])('blurs a template to %d×%d samples', (width, height, step, sigma) => {
    const [image, sigmas] = [noiseImage(23, 17), [sigma, Math.sqrt(1 - 0.25), Math.sqrt(1.75 ** 2 - 0.25)]];
    const actual = blurTemplate(heap, copyInStrided(heap, image), { width, height }, step);
    const expected = referenceBlurredTemplate(image, { width, height }, sigmas);
    expectClose(
      actual.map((value, i) => value / expected[i]),
      expected.map(() => 1),
      1e-5,
    );
  });

  /** The middle of a frame shows the photo 60 pixels wide. The fit starts half a pixel off. */
  function alignedError(step, isRight) {
    const [ground, placement] = [noiseImage(71, 61), { width: 60, x: 35, y: 30, tilt: 15, spin: 5 }];
    const truth = place(photo, ground, placement).matrix;
    const shown = shoot(ground, [{ target: photo, ...placement }]);
    const grid = { width: 100, height: 75 };
    const samples = blurTemplate(heap, heap.copyInImage(photo), grid, 2.4);
    const fit = alignDirectly(
      heap,
      { image: copyInStrided(heap, shown), toSource: shift(0, 0) },
      { ...grid, samples, toSource: fromResized(whole, grid) },
      { columns: 1, rows: 1, toCell: stretch(1 / 71), isRight: Uint8Array.of(isRight), step },
      product(shift(0.4, -0.3), truth),
    );
    return fit && cornerError(fit.homography, truth, photo);
  }

  test.each([1, 2])('aligns a small target by its pixels, at a step of %d', (step) =>
    expect(alignedError(step, 1)).toBeLessThan(0.1),
  );

  test('aligns nothing by cells that are wrong', () => expect(alignedError(1, 0)).toBeUndefined());

  test('tells print that comes in across the outline from print within it', () => {
    const plain = Object.fromEntries(Object.keys(CellMeasures.at).map((name) => [name, 0]));
    const detailed = {
      ...plain,
      pixels: 10,
      templateContrast: 1,
      imageContrast: 1,
      contrast: 1,
      strength: 1,
    };
    const kinds = {
      '.': { ...detailed, inPlace: 0.9, correlation: 0.9 },
      '#': { ...detailed, wrongness: 1, opposed: 0.5, reversed: 1, darkened: 1000 },
    };
    const marks = [...'.....', ...'##.#.', ...'.....'];
    const cells = heap.copyInStruct(CellMeasures, ...marks.map((mark) => kinds[mark]));
    const { measures, isRight } = weighCells(heap, cells, { columns: 5, rows: 3 }, [true, true, true, true]);
    expect([...isRight]).toEqual(marks.map((mark) => Number(mark === '.')));
    // Of twelve cells on the outline, one is covered. Beyond the grid, a neighbour counts as perfect.
    const reversed = (0.7 ** 2 + 0.675 ** 2 + 0.9 ** 2) / 15;
    const expected = {
      visible: 150,
      likeness: 0.72,
      differing: 0.2,
      haze: 0.1,
      covered: 1 / 12,
      opposed: 0.1,
    };
    expectClose(measures, { ...expected, reversed, overprinted: 0.2 - 1 / 12, enclosed: 1 / 15 }, 1e-5);
  });

  test('gives the pose of an exact homography, and holds a still one steady', () => {
    const camera = { x: 0, y: 0, width: 640, height: 480 };
    const truth = place(photo, camera, {
      width: 200,
      x: 400,
      y: 150,
      tilt: 30,
      axis: 70,
      spin: 140,
      fov: 90,
    });
    const input = {
      ...whole,
      toPlane: planeOf(whole),
      toImage: planeOf(camera, 320),
      patches: 80,
      noise: 0.1,
    };
    const first = followPose(heap, { ...input, homography: truth.matrix });
    const { degrees, share } = poseError(first.modelView, truth);
    expect(degrees).toBeLessThan(0.01);
    expect(share).toBeLessThan(1e-4);
    const lagOf = (move) => {
      const homography = product(shift(move, 0), truth.matrix);
      const { steady } = followPose(heap, { ...input, homography }, undefined, first.state);
      return cornerError(steady, homography, photo);
    };
    expectClose([0.1, 2].map(lagOf), [0.05, 0], 1e-6);
  });

  test('weighs the differences of two predictions', () => {
    const squares = predicted.map((grey, i) => (grey - pixels[i]) ** 2);
    const mean = squares.reduce((sum, square) => sum + (square || 0), 0) / squares.length;
    const actual = copyOutSamples(heap, weighDifferences(heap, prediction, frame, 0.25));
    expectClose(
      actual,
      squares.map((square) => square + mean / 4),
      0.01,
    );
  });
});
