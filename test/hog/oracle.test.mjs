import people from 'ocellus/models/people';
import { describe, expect, test } from 'vitest';
import { aclOptions, assertSameWindows } from './cases.mjs';
import { assertSame, fromBase64, goldenImage } from '../conformance/compare.mjs';
import { cropImage, pixelAt } from '../image/reference/basics.mjs';
import { aclPhase, referenceHog, referenceScores } from './reference.mjs';
import { BACKENDS, useVision } from '../support/backends.mjs';
import { golden, grayPhoto } from '../support/fixtures.mjs';
import { cv, itemsOf, toMat, withOpenCv } from '../support/opencv.mjs';

const TOLERANCE = 0.01;

const aclGolden = golden('acl-hog');
const camera = await grayPhoto('camera');
const street = await grayPhoto('street');

const openCvCases = [
  {},
  { bins: 18, signed: true, gamma: false },
  { blockSize: 12, blockStride: 6, cellSize: 4, bins: 6, gamma: false },
].map((options, i) => {
  const { name, crop, descriptor } = golden('opencv-hog').cases[i];
  const image = cropImage(camera, { x: crop[0], y: crop[1], width: crop[2], height: crop[3] });
  return { name, image, options, expected: Float32Array.from(descriptor) };
});

const aclDetector = aclGolden.cases.find(({ detector }) => detector);
const aclImage = goldenImage(aclGolden.images[aclDetector.image]);
const aclModel = {
  ...aclOptions(aclDetector),
  windowSize: aclDetector.detector.window,
  weights: aclDetector.detector.model.slice(0, -1),
  bias: aclDetector.detector.model.at(-1),
};

/**
 * ACL leaves out the last row and column of windows. Its device also truncated 45° to 44°, so what that did
 * to the recorded descriptor is taken off the recorded scores.
 */
function expectAclScores(windows) {
  const { x, y, score } = aclDetector.detector;
  expect([windows.length, score.length]).toEqual([25, 16]);
  const { descriptor, blocksX } = referenceHog(aclImage, aclOptions(aclDetector));
  const runLength = 3 * 36;
  score.forEach((recorded, i) => {
    const drift = aclModel.weights.reduce((sum, weight, k) => {
      const at = 36 * ((y[i] / 8 + Math.floor(k / runLength)) * blocksX + x[i] / 8) + (k % runLength);
      return sum + weight * (aclDetector.descriptor[at] - descriptor[at]);
    }, 0);
    const ours = windows.find((window) => window.x === x[i] && window.y === y[i]);
    assertSame(ours.score, recorded - drift, 1e-4);
  });
}

function openCvPeople(
  image,
  { threshold = 0, stride = 8, padding = 0, scaleFactor = 1.05, minNeighbors = 2 },
) {
  return withOpenCv((own) => {
    const detector = own(new cv.HOGDescriptor());
    detector.setSVMDetector(own(cv.matFromArray(3781, 1, cv.CV_32F, [...people.weights, people.bias])));
    const [found, scores] = [own(new cv.RectVector()), own(new cv.DoubleVector())];
    const sizes = [stride, padding].map((side) => new cv.Size(side, side));
    detector.detectMultiScale(
      own(toMat(image)),
      found,
      scores,
      threshold,
      ...sizes,
      scaleFactor,
      minNeighbors,
      false,
    );
    return itemsOf(found).map((box, i) => ({ ...box, score: scores.get(i) }));
  });
}

describe('the plain reference', () => {
  test.each(openCvCases)('equals OpenCV: $name', ({ image, options, expected }) => {
    assertSame(referenceHog(image, options).descriptor, expected, 1e-6);
  });

  test.each(aclGolden.cases)('equals Arm Compute Library: $name', (recorded) => {
    const image = goldenImage(aclGolden.images[recorded.image]);
    const { descriptor, cells } = referenceHog(image, { ...aclOptions(recorded), cells: true });
    assertSame(descriptor, Float32Array.from(recorded.descriptor), recorded.tolerance);

    const { phase, phaseDiffers } = aclGolden.gradients[recorded.gradient];
    const at = (x, y) => pixelAt(image, x, y, recorded.border, recorded.borderValue);
    const differing = fromBase64(phase).filter((theirs, i) => {
      const [x, y] = [i % image.width, Math.floor(i / image.width)];
      return aclPhase(at(x + 1, y) - at(x - 1, y), at(x, y + 1) - at(x, y - 1), recorded.signed) !== theirs;
    });
    expect([...differing]).toEqual(Array(phaseDiffers).fill(44));
    if (recorded.cells && phaseDiffers === 0) assertSame(cells, Float32Array.from(recorded.cells), 0.01);
  });

  test("scores windows as Arm Compute Library's detector does", () => {
    expectAclScores(referenceScores(aclImage, aclModel));
  });
});

describe.each(BACKENDS)('%s', (backend) => {
  const vision = useVision(backend);

  test.each(openCvCases)('hog equals OpenCV: $name', async ({ image, options, expected }) => {
    assertSame((await vision.hog(image, options)).descriptor, expected, 1e-4);
  });

  test("detect scores windows as Arm Compute Library's detector does, and also those that it omits", async () => {
    expectAclScores(
      await vision.detect(aclImage, aclModel, { threshold: -1e9, scaleFactor: 9, minNeighbors: 0 }),
    );
  });

  test.each([
    ['street', undefined, { threshold: -0.5, scaleFactor: 1.3 }],
    ['street', undefined, { threshold: -0.5, padding: 16, scaleFactor: 1.5 }],
    ['astronaut', { width: 180, height: 180 }, { threshold: -2, padding: 5, stride: 4, scaleFactor: 1.2 }],
    ['coffee', { width: 300, height: 200 }, { threshold: -3, padding: 32, stride: 12, scaleFactor: 1.5 }],
    ['camera', { width: 333, height: 301 }, { threshold: -2.5, stride: 16, scaleFactor: 1.3 }],
    ['graf1', { width: 50, height: 110 }, { threshold: -9, padding: 24 }],
  ])('raw people windows equal OpenCV.js: %s %o %o', async (name, size, search) => {
    const image = await grayPhoto(name, size);
    const options = { ...search, minNeighbors: 0 };
    const theirs = openCvPeople(image, { ...options, threshold: search.threshold - TOLERANCE });
    expect(theirs.length).toBeGreaterThan(15);
    assertSameWindows(await vision.detect(image, people, options), theirs, search.threshold, TOLERANCE);
  });

  test('the five people in the street are those of OpenCV.js', async () => {
    const found = await vision.detect(street, people);
    expect(found).toHaveLength(5);
    assertSameWindows(found, openCvPeople(street, {}), 0, TOLERANCE);
  });

  test.each([
    [1, 1],
    [63, 200],
    [200, 127],
  ])('an image of %i×%i, smaller than the window, holds no one', async (width, height) => {
    const image = cropImage(street, { x: 0, y: 0, width, height });
    expect(await vision.detect(image, people, { threshold: -1e9, minNeighbors: 0 })).toEqual([]);
  });
});
