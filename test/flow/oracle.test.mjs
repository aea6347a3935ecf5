import { describe, expect, test } from 'vitest';
import { useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { cv, toMat, withOpenCv } from '../support/opencv.mjs';

const [previous, next] = await Promise.all([grayPhoto('rubberwhale1'), grayPhoto('rubberwhale2')]);

const isOnImage = (x, y) => Math.min(x, y, next.width - 1 - x, next.height - 1 - y) >= -0.5;

function openCvFlow({ x, y }, windowSize, levels) {
  return withOpenCv((own) => {
    const starts = own(
      cv.matFromArray(
        x.length,
        1,
        cv.CV_32FC2,
        [...x].flatMap((value, i) => [value, y[i]]),
      ),
    );
    const [ends, status, errors] = [0, 1, 2].map(() => own(new cv.Mat()));
    const [first, second] = [previous, next].map((image) => own(toMat(image)));
    cv.calcOpticalFlowPyrLK(
      first,
      second,
      starts,
      ends,
      status,
      errors,
      new cv.Size(windowSize, windowSize),
      levels - 1,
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
  ])('at %s, with a window of %i and %i levels', async (where, windowSize, levels) => {
    const points = where === 'corners' ? await vision.fast(previous, { maxCorners: 1000 }) : grid;
    const theirs = openCvFlow(points, windowSize, levels);
    const { x, y, found, error } = await vision.flow(previous, next, points, {
      windowSize,
      levels,
      backCheck: false,
    });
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
