import { describe, expect, test } from 'vitest';
import { isQuirk, RECORDINGS } from './acl-recording.mjs';
import { assertSameWindows } from './cases.mjs';
import { assertSame } from '../conformance/compare.mjs';
import { cropImage } from '../image/reference/basics.mjs';
import { aclPhase, referenceHog, referenceScores, referenceWindows } from './reference.mjs';
import { BACKENDS, useVision } from '../support/backends.mjs';
import { golden, grayPhoto, stored } from '../support/fixtures.mjs';
import { cv, itemsOf, toMat, withOpenCv } from '../support/opencv.mjs';

const TOLERANCE = 0.01;

const { people } = stored('models');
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

const {
  detector: aclDetector,
  image: aclImage,
  options: aclOptions,
} = RECORDINGS.find(({ detector }) => detector);
const aclModel = {
  ...aclOptions,
  windowSize: aclDetector.window,
  weights: aclDetector.model.slice(0, -1),
  bias: aclDetector.model.at(-1),
};

/** Makes the reference truncate 45° to 44°, as the device that made the recordings did. */
const withQuirk = { phaseOf: (...gradient) => (isQuirk(...gradient) ? 44 : aclPhase(...gradient)) };

/** The scores of the 16 windows that ACL scans. It leaves out the last row and column of the 25 that fit. */
function scoresAtAclWindows(windows) {
  const { x, y } = aclDetector;
  expect([windows.length, x.length]).toEqual([25, 16]);
  return x.map((_, i) => windows.find((window) => window.x === x[i] && window.y === y[i]).score);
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

  test.each(RECORDINGS)("has Arm Compute Library's phases, but for its 44° at 45°: $name", (recording) => {
    const { image, gradientAt, signed, phases, phaseDiffers } = recording;
    const phasesBy = (phaseOf) =>
      phases.map((_, i) => phaseOf(...gradientAt(i % image.width, Math.floor(i / image.width)), signed));
    assertSame(phasesBy(withQuirk.phaseOf), phases);
    expect([...phasesBy(aclPhase).filter((phase, i) => phase !== phases[i])]).toEqual(
      Array(phaseDiffers).fill(45),
    );
  });

  test.each(RECORDINGS)('with that quirk, equals Arm Compute Library: $name', (recording) => {
    const { descriptor, cells } = referenceHog(recording.image, {
      ...recording.options,
      ...withQuirk,
      cells: true,
    });
    assertSame(descriptor, Float32Array.from(recording.descriptor), recording.tolerance);
    // Cells are sums of up to 10,000.
    if (recording.cells) assertSame(cells, Float32Array.from(recording.cells), 0.01);
  });

  test("with that quirk, gives the scores of Arm Compute Library's detector", () => {
    assertSame(
      scoresAtAclWindows(referenceScores(aclImage, { ...aclModel, ...withQuirk })),
      aclDetector.score,
      1e-5,
    );
  });
});

describe.each(BACKENDS)('%s', (backend) => {
  const vision = useVision(backend);

  test.each(openCvCases)('hog equals OpenCV: $name', async ({ image, options, expected }) => {
    assertSame((await vision.hog(image, options)).descriptor, expected, 1e-4);
  });

  test("detect scores windows as Arm Compute Library's detector does, and also those that it omits", async () => {
    const windows = await vision.detect(aclImage, aclModel, {
      threshold: -1e9,
      scaleFactor: 9,
      minNeighbors: 0,
    });
    assertSameWindows(windows, referenceWindows(aclImage, aclModel, { scaleFactor: 9 }), -1e9, 1e-4);
    // Every window holds a pixel at 45°, and the quirk moves its recorded score by this much.
    assertSame(scoresAtAclWindows(windows), aclDetector.score, 0.02);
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
