// Runs docs/recipes/shapes.md as written, against each scene's truth and the same program in OpenCV.js.
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { importRecipes } from '../docs/recipe-modules.mjs';
import * as scenes from '../scenes/everyday.mjs';
import { photo } from '../support/fixtures.mjs';
import { cv, itemsOf, toMat, withOpenCv } from '../support/opencv.mjs';

const [{ findGrid }, { findCoins }, { watchBall }, { findRules }, { judgeFocus }, { findIcon }] =
  await importRecipes('docs/recipes/shapes.md');

/** Runs an OpenCV program that works in place on one matrix, which starts as the image in this colour space. */
function inOpenCv(image, conversion, program) {
  return withOpenCv((own) => {
    const mat = own(toMat(image));
    cv.cvtColor(mat, mat, conversion);
    const open = (source, shape, width, height) => {
      const opened = own(new cv.Mat());
      cv.morphologyEx(
        source,
        opened,
        cv.MORPH_OPEN,
        own(cv.getStructuringElement(shape, new cv.Size(width, height))),
      );
      return opened;
    };
    const contoursOf = (source) => {
      const contours = own(new cv.MatVector());
      cv.findContours(source, contours, own(new cv.Mat()), cv.RETR_EXTERNAL, cv.CHAIN_APPROX_SIMPLE);
      return itemsOf(contours).map(own);
    };
    return program(mat, { own, open, contoursOf });
  });
}

const blur = (mat) => cv.GaussianBlur(mat, mat, new cv.Size(5, 5), 0);
const largestOf = (contours) => contours.sort((a, b) => cv.contourArea(b) - cv.contourArea(a))[0];
const byPlace = (a, b) => a[1] - b[1] || a[0] - b[0];

test("a sudoku's grid", async () => {
  const { image, corners } = await scenes.sudoku();
  const { x, y } = await findGrid(image);
  for (const [u, v] of corners)
    expect(Math.min(...[0, 1, 2, 3].map((i) => Math.hypot(x[i] - u, y[i] - v)))).toBeLessThan(5);
  const theirs = inOpenCv(image, cv.COLOR_RGBA2GRAY, (mat, { own, contoursOf }) => {
    blur(mat);
    cv.adaptiveThreshold(mat, mat, 255, cv.ADAPTIVE_THRESH_GAUSSIAN_C, cv.THRESH_BINARY_INV, 11, 5);
    const [outline, polygon] = [largestOf(contoursOf(mat)), own(new cv.Mat())];
    cv.approxPolyDP(outline, polygon, 0.02 * cv.arcLength(outline, true), true);
    return [...polygon.data32S];
  });
  expect([0, 1, 2, 3].flatMap((i) => [x[i], y[i]])).toEqual(theirs);
});

test('coins', async () => {
  const { image, discs } = await scenes.coins();
  const found = await findCoins(image);
  const centres = found.map(({ centroid }) => [Math.round(centroid.x), Math.round(centroid.y)]);
  expect(centres.sort(byPlace)).toEqual(discs.map(({ x, y }) => [x, y]).sort(byPlace));
  const theirs = inOpenCv(image, cv.COLOR_RGBA2GRAY, (mat, { own, open }) => {
    blur(mat);
    cv.threshold(mat, mat, 0, 255, cv.THRESH_OTSU);
    const [labels, stats, centroids] = [0, 1, 2].map(() => own(new cv.Mat()));
    cv.connectedComponentsWithStats(open(mat, cv.MORPH_ELLIPSE, 7, 7), labels, stats, centroids);
    return [...stats.data32S.subarray(5)];
  });
  expect(found.flatMap(({ x, y, width, height, area }) => [x, y, width, height, area])).toEqual(theirs);
});

test('a coloured ball, through one chain for all frames', async () => {
  const video = await scenes.ballAt({ x: 0, y: 0, radius: 0 });
  const findBall = watchBall(video);
  for (const ball of [
    { x: 100, y: 80, radius: 30 },
    { x: 250, y: 210, radius: 41 },
    { x: 400, y: 300, radius: 24 },
  ]) {
    video.data.set((await scenes.ballAt(ball)).data);
    const { center, radius } = await findBall();
    const { x, y } = center;
    assertSame({ x, y, radius }, ball, 1.5);
    const theirs = inOpenCv(video, cv.COLOR_RGB2HSV, (mat, { own, open, contoursOf }) => {
      const [below, above] = [
        [170, 179],
        [0, 10],
      ].map(([from, to]) => {
        const [low, high] = [
          [from, 120, 70, 0],
          [to, 255, 255, 0],
        ].map((bound) => own(new cv.Mat(mat.rows, mat.cols, mat.type(), bound)));
        const within = own(new cv.Mat());
        cv.inRange(mat, low, high, within);
        return within;
      });
      cv.bitwise_or(below, above, below);
      const { center, radius } = cv.minEnclosingCircle(
        largestOf(contoursOf(open(below, cv.MORPH_RECT, 5, 5))),
      );
      return { x: center.x, y: center.y, radius };
    });
    assertSame({ x, y, radius }, theirs, 1e-3);
  }
});

test('the rules of a table', async () => {
  const { image, rows, columns } = await scenes.table();
  const { level, upright } = await findRules(image);
  const ascending = (values) => values.sort((a, b) => a - b);
  assertSame(ascending(level.map(({ y, height }) => y + height / 2)), rows, 1);
  assertSame(ascending(upright.map(({ x, width }) => x + width / 2)), columns, 1);
  const theirs = inOpenCv(image, cv.COLOR_RGBA2GRAY, (mat, { open, contoursOf }) => {
    cv.adaptiveThreshold(mat, mat, 255, cv.ADAPTIVE_THRESH_MEAN_C, cv.THRESH_BINARY_INV, 15, 10);
    const rulesOf = (...size) =>
      contoursOf(open(mat, cv.MORPH_RECT, ...size)).map((rule) => ({ ...cv.boundingRect(rule) }));
    return { level: rulesOf(41, 1), upright: rulesOf(1, 41) };
  });
  expect({ level, upright }).toEqual(theirs);
});

test.each(['astronaut', 'chelsea', 'coffee'])('%s, sharp and blurred', async (name) => {
  const size = { width: 448, height: 320 };
  const crisp = await photo(name, size);
  const soft = {
    ...size,
    data: await sharp(crisp.data, { raw: { ...size, channels: 4 } })
      .blur(2)
      .toBuffer(),
  };
  for (const image of [crisp, soft]) {
    const theirs = inOpenCv(image, cv.COLOR_RGBA2GRAY, (mat, { own }) => {
      const [laplacian, mean, deviation] = [0, 1, 2].map(() => own(new cv.Mat()));
      cv.Laplacian(mat, laplacian, cv.CV_64F);
      cv.meanStdDev(laplacian, mean, deviation);
      return deviation.data64F[0] ** 2;
    });
    assertSame(await judgeFocus(image), { sharpness: theirs, isBlurred: image === soft }, 1e-6);
  }
});

test('an icon in a screenshot', async () => {
  const { image, icon, places } = await scenes.screenshot();
  const found = await findIcon(image, icon);
  expect(found.map(({ x, y }) => [x, y]).sort(byPlace)).toEqual(places.sort(byPlace));
  const theirs = inOpenCv(image, cv.COLOR_RGBA2GRAY, (mat, { own }) => {
    const [template, scores] = [own(toMat(icon)), own(new cv.Mat())];
    cv.cvtColor(template, template, cv.COLOR_RGBA2GRAY);
    cv.matchTemplate(mat, template, scores, cv.TM_CCOEFF_NORMED);
    const peaks = [];
    for (let best; (best = cv.minMaxLoc(scores)).maxVal >= 0.9;) {
      peaks.push([best.maxLoc.x, best.maxLoc.y, best.maxVal]);
      cv.circle(scores, best.maxLoc, 16, [0, 0, 0, 0], cv.FILLED);
    }
    return peaks;
  });
  assertSame(found.map(({ x, y, score }) => [x, y, score]).sort(byPlace), theirs.sort(byPlace), 1e-3);
});
