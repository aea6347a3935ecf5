// Contours, components and the functions of a point list, against OpenCV.js.
import * as ocellus from 'ocellus/image';
import { describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { seededRandom } from '../conformance/inputs.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { cv, fromMat, toMat, withOpenCv } from '../support/opencv.mjs';
import { pointsFrom, withoutHoleFlags } from './opencv.mjs';
import { openCvComponents, openCvContours } from './oracle.mjs';

const vision = await ocellus.createVision({ backend: 'wasm-simd' });
const random = seededRandom(1);

const images = {};
for (const name of ['coffee', 'camera', 'graf1']) {
  const gray = await grayPhoto(name);
  images[`${name}, thresholded`] = { ...gray, data: gray.data.map((value) => (value > 110 ? value : 0)) };
  images[`the edges of ${name}`] = withOpenCv((own) => {
    const edges = own(new cv.Mat());
    cv.Canny(own(toMat(gray)), edges, 50, 150);
    return fromMat(edges);
  });
}
for (const share of [0.3, 0.45, 0.6]) {
  images[`noise with ${share} white`] = makeImage(301, 203, () => (random() < share ? 255 : 0));
}

describe.each(Object.entries(images))('%s', (_, image) => {
  test.each(['external', 'list', 'tree'])('has the contours of OpenCV in the mode %s', async (mode) => {
    for (const allPoints of [false, true]) {
      const expected = openCvContours(image, { mode, allPoints });
      expect(expected.length).toBeGreaterThan(0);
      assertSame(withoutHoleFlags(await vision.findContours(image, { mode, allPoints })), expected);
    }
  });

  test.each([4, 8])('has the components of OpenCV with connectivity %i', async (connectivity) => {
    const expected = openCvComponents(image, connectivity);
    assertSame(await vision.connectedComponents(image, { connectivity }), expected);
  });
});

const cloud = (place) => {
  const count = 1 + Math.floor(12 * random());
  return {
    count,
    x: Float32Array.from({ length: count }, place),
    y: Float32Array.from({ length: count }, place),
  };
};
const contoursOf = (name, allPoints) => vision.findContours(images[name], { mode: 'list', allPoints });
const LISTS = {
  contours: [
    ...(await contoursOf('coffee, thresholded', false)),
    ...(await contoursOf('the edges of camera', true)),
  ],
  // Many of these are repeated, or lie in a line.
  'points of a small grid': Array.from({ length: 1000 }, () => cloud(() => Math.floor(6 * random()) - 2)),
  'fractional points': Array.from({ length: 500 }, () => cloud(() => 200 * random() - 50)),
};

describe.each(Object.entries(LISTS))('on %s,', (kind, lists) => {
  const type = kind === 'fractional points' ? '32F' : '32S';
  /** Calls `check(points, mat, polygonBy)` for each list. `polygonBy` reads what its argument writes to a matrix. */
  const forEachList = (check) => {
    expect(lists.length).toBeGreaterThanOrEqual(500);
    for (const points of lists) {
      withOpenCv((own) => {
        const pairs = [...points.x].flatMap((x, i) => [x, points.y[i]]);
        const [mat, output] = [
          own(cv.matFromArray(points.count, 1, cv[`CV_${type}C2`], pairs)),
          own(new cv.Mat()),
        ];
        try {
          check(points, mat, (write) => (write(output), pointsFrom(output[`data${type}`])));
        } catch (error) {
          throw new Error(`${error.message}, for ${pairs}`, { cause: error });
        }
      });
    }
  };

  test('contourArea, arcLength, boundingRect and isContourConvex are those of OpenCV', () =>
    forEachList((points, mat) => {
      assertSame(ocellus.contourArea(points), cv.contourArea(mat), 1e-8);
      // OpenCV rounds each side to single precision.
      for (const closed of [true, false]) {
        const length = cv.arcLength(mat, closed);
        assertSame(ocellus.arcLength(points, closed), length, 2e-7 * length);
      }
      assertSame(ocellus.boundingRect(points), cv.boundingRect(mat));
      assertSame(ocellus.isContourConvex(points), cv.isContourConvex(mat));
    }));

  test.each([true, false])('approxPolyDP with closed %s is that of OpenCV', (closed) =>
    forEachList((points, mat, polygonBy) => {
      for (const epsilon of [0, 1, 2.5, 0.02 * ocellus.arcLength(points)]) {
        const expected = polygonBy((output) => cv.approxPolyDP(mat, output, epsilon, closed));
        assertSame(ocellus.approxPolyDP(points, epsilon, closed), expected, 0, `at ${epsilon}`);
      }
    }),
  );

  test('convexHull is that of OpenCV', () =>
    forEachList((points, mat, polygonBy) =>
      assertSame(
        ocellus.convexHull(points),
        polygonBy((output) => cv.convexHull(mat, output)),
      ),
    ));

  test('minAreaRect is that of OpenCV, also where several have the least area', () =>
    forEachList((points, mat) => {
      const expected = cv.minAreaRect(mat);
      const corners = pointsFrom(cv.RotatedRect.points(expected).flatMap(({ x, y }) => [x, y]));
      assertSame(ocellus.minAreaRect(points), { ...expected, corners }, 1e-3);
    }));

  test('minEnclosingCircle is that of OpenCV', () =>
    forEachList((points, mat) =>
      assertSame(ocellus.minEnclosingCircle(points), cv.minEnclosingCircle(mat), 1e-3),
    ));
});
