import { describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { cropImage, makeImage } from '../image/reference/basics.mjs';
import { useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { golden, grayPhoto, photo } from '../support/fixtures.mjs';
import { cv, itemsOf, toMat, withOpenCv } from '../support/opencv.mjs';
import { samplePairs } from './reference/orb.mjs';

const hex = (descriptors, i) => Buffer.from(descriptors.subarray(32 * i, 32 * i + 32)).toString('hex');
const inOurOrder = (features) => features.sort((a, b) => a.level - b.level || a.y - b.y || a.x - b.x);

function listed({ x, y, level, score, size, angle, descriptors }) {
  return Array.from(x, (_, i) => ({
    ...{ x: x[i], y: y[i], level: level[i], score: score[i], size: size[i], angle: angle[i] },
    descriptor: hex(descriptors, i),
  }));
}

function openCvOrb(image, { maxFeatures = 500, scaleFactor = 1.2, levels = 8, threshold = 20, mask } = {}) {
  return withOpenCv((own) => {
    const [found, descriptors] = [own(new cv.KeyPointVector()), own(new cv.Mat())];
    const detector = own(new cv.ORB(maxFeatures, scaleFactor, levels));
    detector.setFastThreshold(threshold);
    detector.detectAndCompute(own(toMat(image)), own(mask ? toMat(mask) : new cv.Mat()), found, descriptors);
    return inOurOrder(
      itemsOf(found).map(({ pt, octave, response, size, angle }, i) => ({
        ...{ ...pt, level: octave, score: response, size, angle },
        descriptor: hex(descriptors.data, i),
      })),
    );
  });
}

/** The indices of the bits in which two descriptors differ. */
function differingBits(a, b) {
  const [first, second] = [a, b].map((descriptor) => Buffer.from(descriptor, 'hex'));
  return [...Array(256).keys()].filter((bit) => ((first[bit >> 3] ^ second[bit >> 3]) >> (bit % 8)) & 1);
}

/** Angles differ a little. A bit may then differ only where that moves one of its samples to the next pixel. */
function expectLikeness(ours, theirs, degrees, share) {
  const turn = (a, b) => Math.min(Math.abs(a - b), 360 - Math.abs(a - b));
  expect(Math.max(...ours.map(({ angle }, i) => turn(angle, theirs[i].angle)))).toBeLessThan(degrees);
  const differing = ours
    .map((feature, i) => [feature, theirs[i]])
    .filter(([a, b]) => a.descriptor !== b.descriptor);
  expect(1 - differing.length / ours.length).toBeGreaterThanOrEqual(share);
  for (const [a, b] of differing) {
    const [before, after] = [samplePairs(a.angle), samplePairs(b.angle)];
    const bits = differingBits(a.descriptor, b.descriptor);
    const unexplained = bits.filter((bit) => String(before[bit]) === String(after[bit]));
    expect(unexplained, `the feature at ${a.x}, ${a.y}`).toEqual([]);
  }
}

/** `find(matcher, queries, train, own)` returns OpenCV's matches. */
function openCvMatches(a, b, crossCheck, find) {
  return withOpenCv((own) => {
    const [queries, train] = [a, b].map((data) => own(toMat({ data, width: 32, height: data.length / 32 })));
    const matches = find(own(new cv.BFMatcher(cv.NORM_HAMMING, crossCheck)), queries, train, own);
    return matches.map(({ queryIdx, trainIdx, distance }) => [queryIdx, trainIdx, distance]);
  });
}

function nearest(matcher, queries, train, own) {
  const found = own(new cv.DMatchVector());
  matcher.match(queries, train, found);
  return itemsOf(found);
}

function distinctive(matcher, queries, train, own) {
  const found = own(new cv.DMatchVectorVector());
  matcher.knnMatch(queries, train, found, 2);
  const pairs = itemsOf(found).map((pair) => itemsOf(own(pair)));
  return pairs.filter(([best, second]) => best.distance <= 0.8 * second.distance).map(([best]) => best);
}

describe.each(WASM_BACKENDS)('%s', (backend) => {
  const vision = useVision(backend);

  async function expectOpenCvOrb(image, options) {
    const [ours, theirs] = [listed(await vision.orb(image, options)), openCvOrb(image, options)];
    const exactParts = ({ x, y, level, score, size }) => ({ x, y, level, score, size });
    expect(theirs.length).toBeGreaterThan(50);
    assertSame(ours.map(exactParts), theirs.map(exactParts));
    expectLikeness(ours, theirs, 0.02, 0.93);
  }

  test('orb equals native OpenCV', async () => {
    const ours = listed(await vision.orb(await photo('camera')));
    const theirs = inOurOrder(
      golden('opencv-orb').features.map(([x, y, level, angle, score, descriptor]) => ({
        ...{ x, y, level, angle, score, descriptor },
      })),
    );
    const positions = ({ x, y, level }) => [x, y, level];
    // The file's numbers are rounded.
    assertSame(ours.map(positions), theirs.map(positions), 1e-3);
    ours.forEach(({ score }, i) => assertSame(score / theirs[i].score, 1, 1e-6));
    expectLikeness(ours, theirs, 0.001, 0.99);
  });

  test.each([
    ['astronaut', {}],
    ['graf1', { maxFeatures: 1000 }],
    ['street', { maxFeatures: 5000, threshold: 7 }],
    ['chelsea', { scaleFactor: 1.5, levels: 4 }],
    ['coffee', { scaleFactor: 2, levels: 6 }],
    ['box', { scaleFactor: 1.05, levels: 20, threshold: 40 }],
    ['box_in_scene', { levels: 1 }],
  ])('orb in %s with %j equals OpenCV.js', async (name, options) => {
    await expectOpenCvOrb(await grayPhoto(name), options);
  });

  test('orb at a width where dividing by the scale would give another level size', async () => {
    await expectOpenCvOrb(cropImage(await grayPhoto('astronaut'), { x: 0, y: 0, width: 477, height: 477 }));
  });

  test.each([255, 1])('orb with a mask of 0 and %i equals OpenCV.js', async (keep) => {
    const mask = makeImage(512, 512, (x, y) => (Math.hypot(x - 270, y - 230) < 130 && x % 50 > 2 ? keep : 0));
    await expectOpenCvOrb(await grayPhoto('camera'), { mask });
  });

  test("harris gives the scores of OpenCV's ORB", async () => {
    const image = await grayPhoto('graf1');
    const theirs = openCvOrb(image, { levels: 1 });
    const column = (name) => Float32Array.from(theirs, (feature) => feature[name]);
    const found = await vision.harris(image, { x: column('x'), y: column('y') });
    assertSame(found, { score: column('score'), size: column('size') });
  });

  test('spread reaches far more of a photo, with as many features', async () => {
    const image = await grayPhoto('street');
    const [bunched, even] = [await vision.orb(image), await vision.orb(image, { spread: true })];
    const cells = ({ x, y }) => new Set(Array.from(x, (_, i) => `${x[i] >> 5} ${y[i] >> 5}`)).size;
    expect(even.count).toBe(bunched.count);
    expect(cells(even)).toBeGreaterThan(1.5 * cells(bunched));
  });

  test.each([
    ['whole descriptors', (byte) => byte],
    ['descriptors of 16 bits, which often tie', (byte, i) => (i % 32 < 2 ? byte : 0)],
  ])("match equals OpenCV's BFMatcher on %s", async (_, alter) => {
    const descriptorsOf = async (name) => (await vision.orb(await photo(name))).descriptors.map(alter);
    const [a, b] = [await descriptorsOf('graf1'), await descriptorsOf('graf3')];
    for (const [options, find] of [
      [{}, distinctive],
      [{ ratio: 1 }, nearest],
      [{ ratio: 1, crossCheck: true }, nearest],
    ]) {
      const { query, train, distance } = await vision.match({ descriptors: a }, { descriptors: b }, options);
      const expected = openCvMatches(a, b, options.crossCheck ?? false, find);
      expect(expected.length).toBeGreaterThan(30);
      assertSame(
        Array.from(query, (index, i) => [index, train[i], distance[i]]),
        expected,
      );
    }
  });
});
