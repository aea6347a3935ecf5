import { describe, expect, test } from 'vitest';
import { makeImage, pixelAt } from '../image/reference/basics.mjs';
import { useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { cv, toMat, withOpenCv } from '../support/opencv.mjs';

const [previous, next] = await Promise.all([grayPhoto('rubberwhale1'), grayPhoto('rubberwhale2')]);
// Without a guess, a shift of this many pixels is out of reach.
const FAR = 70;
const farNext = makeImage(next.width, next.height, (x, y) => pixelAt(next, x - FAR, y));

const isOnImage = (x, y) => Math.min(x, y, next.width - 1 - x, next.height - 1 - y) >= -0.5;

const pointsMat = ({ x, y }) =>
  cv.matFromArray(
    x.length,
    1,
    cv.CV_32FC2,
    [...x].flatMap((value, i) => [value, y[i]]),
  );

function openCvFlow(images, points, { windowSize, levels, guess }) {
  return withOpenCv((own) => {
    const [starts, ends] = [points, guess ?? points].map((list) => own(pointsMat(list)));
    const [status, errors] = [0, 1].map(() => own(new cv.Mat()));
    const [first, second] = images.map((image) => own(toMat(image)));
    cv.calcOpticalFlowPyrLK(
      first,
      second,
      starts,
      ends,
      status,
      errors,
      new cv.Size(windowSize, windowSize),
      levels - 1,
      new cv.TermCriteria(cv.TermCriteria_COUNT + cv.TermCriteria_EPS, 30, 0.01),
      guess ? cv.OPTFLOW_USE_INITIAL_FLOW : 0,
    );
    return Array.from(status.data, (found, i) => ({
      // OpenCV goes on reporting points that have left the image.
      found: Number(found && isOnImage(ends.data32F[2 * i], ends.data32F[2 * i + 1])),
      x: ends.data32F[2 * i],
      y: ends.data32F[2 * i + 1],
      error: errors.data32F[i],
    }));
  });
}

/** Between pixels, on flat ground too, and out to every edge. */
const grid = {
  x: Array.from({ length: 900 }, (_, i) => ((i % 36) * (previous.width - 1)) / 35),
  y: Array.from({ length: 900 }, (_, i) => (Math.floor(i / 36) * (previous.height - 1)) / 24),
};

describe.each(WASM_BACKENDS)('%s agrees with OpenCV.js on rubberwhale', (backend) => {
  const vision = useVision(backend);

  test.each([
    ['corners', 21, 4],
    ['a grid', 21, 4],
    ['corners', 10, 2],
    ['a grid', 31, 1],
    ['guessed corners', 21, 1],
    ['guessed corners', 15, 3],
  ])('at %s, with a window of %i and %i levels', async (where, windowSize, levels) => {
    const points = where.endsWith('corners') ? await vision.fast(previous, { maxCorners: 1000 }) : grid;
    const isGuessed = where === 'guessed corners';
    const guess = isGuessed
      ? { x: points.x.map((x, i) => x + FAR + Math.sin(i)), y: points.y.map((y, i) => y + Math.cos(i)) }
      : undefined;
    const [images, options] = [[previous, isGuessed ? farNext : next], { windowSize, levels, guess }];
    const theirs = openCvFlow(images, points, options);
    const { x, y, found, error } = await vision.flow(...images, points, { ...options, backCheck: false });
    const count = (holds) => theirs.filter(holds).length;
    const tracked = count((point) => point.found);
    const agreeing = count(
      (point, i) =>
        point.found &&
        found[i] &&
        Math.hypot(x[i] - point.x, y[i] - point.y) < 0.05 &&
        Math.abs(error[i] - point.error) < 0.1,
    );
    expect(tracked).toBeGreaterThan(700);
    expect(agreeing / tracked).toBeGreaterThanOrEqual(0.995);
    expect(
      count((point, i) => point.found && found[i] && Math.hypot(x[i] - point.x, y[i] - point.y) > 0.5),
    ).toBe(0);
    expect(count((point, i) => point.found !== found[i]) / theirs.length).toBeLessThan(0.01);
  });
});
