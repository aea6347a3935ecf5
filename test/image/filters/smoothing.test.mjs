// The blurs, the derivatives, Canny's edges and the adaptive threshold, against OpenCV.js and with bad options.
import { adaptiveThreshold, boxBlur, canny, gaussianBlur, laplacian, medianBlur, sobel } from 'ocellus/image';
import { describe, expect, test } from 'vitest';
import { assertSame } from '../../conformance/compare.mjs';
import { makeSource } from '../../conformance/inputs.mjs';
import { useVision, WASM_BACKENDS } from '../../support/backends.mjs';
import { grayPhoto } from '../../support/fixtures.mjs';
import { cv } from '../../support/opencv.mjs';
import { expectThrown } from '../../support/refusal.mjs';
import { filtered } from '../opencv.mjs';

const photos = [
  await grayPhoto('astronaut', { width: 301, height: 263 }),
  await grayPhoto('street'),
  makeSource({ width: 83, height: 61, content: 'saturated' }),
];
const cvSize = (size) => new cv.Size(...(Array.isArray(size) ? size : [size, size]));

function sobelAlong(image, size, axis) {
  return filtered(image, (from, to) => {
    cv.Sobel(from, to, cv.CV_16S, Number(axis === 'x'), Number(axis === 'y'), size);
    cv.convertScaleAbs(to, to);
  });
}

function openCvSobel(image, { size, axis }) {
  if (axis !== 'both') return sobelAlong(image, size, axis);
  return filtered(sobelAlong(image, size, 'x'), (alongX, to) => {
    alongX.copyTo(to);
    to.data.set(sobelAlong(image, size, 'y').data);
    cv.addWeighted(alongX, 0.5, to, 0.5, 0, to);
  });
}

function openCvThreshold(image, { size = 11, offset = 2, method, invert }) {
  const weights = method === 'mean' ? cv.ADAPTIVE_THRESH_MEAN_C : cv.ADAPTIVE_THRESH_GAUSSIAN_C;
  const sense = invert ? cv.THRESH_BINARY_INV : cv.THRESH_BINARY;
  return filtered(image, (from, to) => cv.adaptiveThreshold(from, to, 255, weights, sense, size, offset));
}

const sized = (...sizes) => sizes.map((size) => ({ size }));
const through = (apply) => (image, options) => filtered(image, (from, to) => apply(from, to, options));

/** For each filter: OpenCV's, and options. */
const TWINS = [
  [
    gaussianBlur,
    through((from, to, { sigma = 0, size = sigma ? 0 : 5 }) =>
      cv.GaussianBlur(from, to, cvSize(size), sigma),
    ),
    [
      {},
      ...sized(1, 3, 7, 9, 11, 21, [1, 9], [15, 3]),
      ...[0.05, 0.75, 1.4, 6].map((sigma) => ({ sigma })),
      { size: 5, sigma: 170 },
      { size: [99, 1] },
    ],
  ],
  [
    boxBlur,
    through((from, to, { size = 3 }) => cv.blur(from, to, cvSize(size))),
    [{}, ...sized(1, 2, 4, 5, 6, 15, 16, 17, 20, 50, [1, 7], [10, 3], [14, 21], 1023)],
  ],
  [
    medianBlur,
    through((from, to, { size = 3 }) => cv.medianBlur(from, to, size)),
    [{}, ...sized(1, 5, 7, 21, 255)],
  ],
  [sobel, openCvSobel, [1, 3, 5, 7].flatMap((size) => ['x', 'y', 'both'].map((axis) => ({ size, axis })))],
  [
    laplacian,
    through((from, to, { size = 3 }) => {
      cv.Laplacian(from, to, cv.CV_16S, size);
      cv.convertScaleAbs(to, to);
    }),
    [{}, ...sized(1, 5, 7)],
  ],
  [
    canny,
    through((from, to, { low = 50, high = 150 }) => cv.Canny(from, to, low, high)),
    [{}, { low: 0, high: 0 }, { low: 0, high: 600 }, { low: 200, high: 75 }, { low: 10.9, high: 30.5 }],
  ],
  [
    adaptiveThreshold,
    openCvThreshold,
    [
      ...[
        {},
        { size: 3, offset: 0 },
        { size: 51, offset: -3.5 },
        { size: 1023, offset: 2.5, invert: true },
      ].map((options) => ({ ...options, method: 'mean' })),
      // Their taps are so coarse that nothing is rounded on the way.
      ...sized(3, 5, 7, 9),
    ],
  ],
];

describe.each(WASM_BACKENDS)('%s', (backend) => {
  const vision = useVision(backend);

  for (const [filter, twin, choices] of TWINS) {
    test(`${filter.name} equals OpenCV.js`, async () => {
      for (const options of choices)
        for (const image of photos)
          assertSame(
            await vision.gray(filter(image, options)),
            twin(image, options),
            0,
            JSON.stringify(options),
          );
    });
  }

  test.each([11, 31, 101, 1023])('a Gaussian threshold of size %i is within its tolerance', async (size) => {
    for (const image of photos.slice(0, size > 101 ? 1 : 2)) {
      for (const offset of [0, 2]) {
        const { data } = await vision.gray(adaptiveThreshold(image, { size, offset }));
        const [strict, exact, lenient] = [-1, 0, 1].map(
          (error) => openCvThreshold(image, { size, offset: offset + error }).data,
        );
        expect(data.findIndex((value, i) => value < strict[i] || value > lenient[i])).toBe(-1);
        expect(data.filter((value, i) => value !== exact[i]).length / data.length).toBeLessThan(0.002);
      }
    }
  });

  test('a box of two pixels leaves white white, where OpenCV overflows', async () => {
    const white = makeSource({ width: 20, height: 3, content: 'white' });
    assertSame((await vision.gray(boxBlur(white, { size: [2, 1] }))).data, white.data);
  });
});

test.each(
  [
    [gaussianBlur, { size: 4 }, 'options.size must be odd; got 4'],
    [gaussianBlur, { size: [3, 1025] }, 'options.size must be a whole number from 1 to 1023'],
    [gaussianBlur, { sigma: -1 }, 'options.sigma'],
    [gaussianBlur, { sigma: 171 }, 'options.sigma'],
    [gaussianBlur, { radius: 2 }, '"radius"'],
    [boxBlur, { size: 0 }, 'options.size'],
    [boxBlur, { size: 1024 }, 'options.size'],
    [medianBlur, { size: 257 }, 'options.size'],
    [medianBlur, { size: [3, 5] }, "options.size's height must be its width, 3; got 5"],
    [sobel, { size: 9 }, 'options.size'],
    [sobel, { axis: 'sum' }, 'options.axis'],
    [laplacian, { axis: 'x' }, '"axis"'],
    [canny, { low: -1 }, 'options.low'],
    [canny, { high: NaN }, 'options.high'],
    [adaptiveThreshold, { size: 1 }, 'options.size'],
    [adaptiveThreshold, { offset: 256 }, 'options.offset'],
    [adaptiveThreshold, { method: 'median' }, 'options.method'],
    [adaptiveThreshold, { invert: 1 }, 'options.invert'],
  ].map((row) => [row[0].name, ...row]),
)('%s refuses a bad option where it is made (%#)', (_, filter, options, words) => {
  expectThrown(() => filter(photos[0], options), words);
});
