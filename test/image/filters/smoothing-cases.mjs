import fc from 'fast-check';
import { adaptiveThreshold, boxBlur, canny, gaussianBlur, laplacian, medianBlur, sobel } from 'ocellus/image';
import { assert } from '../../conformance/compare.mjs';
import { between, forEveryWidth, makeSource, someOf } from '../../conformance/inputs.mjs';
import { referenceCanny, referenceLaplacian, referenceSobel } from '../reference/edges.mjs';
import { referenceGray } from '../reference/gray.mjs';
import {
  referenceAdaptiveThreshold,
  referenceBoxBlur,
  referenceGaussianBlur,
  referenceMedianBlur,
} from '../reference/smoothing.mjs';
import { filterCase } from './conformance.mjs';

const extent = (side) => fc.oneof(side, fc.tuple(side, side));
const oddSide = fc.constantFrom(3, 3, 5, 5, 7, 9, 11, 21, 35);
const derivativeSize = fc.constantFrom(1, 3, 5, 7);
const gradientLimit = fc.constantFrom(0, 3, 8, 20.5, 60, 150, 400, 700, 1e6);
const thresholdOptions = someOf({
  size: extent(oddSide),
  offset: fc.constantFrom(-255, -20, -1.5, 0, 0.5, 1, 7, 255),
  invert: fc.boolean(),
});

const caseOf = (make, name, takes, reference, options, runs) =>
  filterCase({ name: `the filter ${name}`, takes, options, make, reference, runs });

/** In grey levels, before the mean is rounded. It comes of taps that are rounded to 14 bits. */
const MEAN_TOLERANCE = 0.1;

export const smoothingCases = [
  caseOf(
    gaussianBlur,
    'gaussianBlur',
    'planes',
    referenceGaussianBlur,
    someOf({
      size: extent(fc.oneof(oddSide, fc.constantFrom(1, 3, 5))),
      sigma: fc.constantFrom(0, 0, 0, 0.1, 0.8, 1.25, 4),
    }),
  ),
  caseOf(boxBlur, 'boxBlur', 'planes', referenceBoxBlur, someOf({ size: extent(between(1, 30)) })),
  caseOf(
    medianBlur,
    'medianBlur',
    'planes',
    referenceMedianBlur,
    someOf({ size: fc.constantFrom(1, 3, 5, 5, 7, 9) }),
  ),
  caseOf(
    sobel,
    'sobel',
    'gray',
    referenceSobel,
    someOf({ size: derivativeSize, axis: fc.constantFrom('x', 'y', 'both') }),
  ),
  caseOf(laplacian, 'laplacian', 'gray', referenceLaplacian, someOf({ size: derivativeSize }), 2),
  caseOf(canny, 'canny', 'gray', referenceCanny, someOf({ low: gradientLimit, high: gradientLimit }), 4),
  caseOf(
    adaptiveThreshold,
    "adaptiveThreshold by 'mean'",
    'gray',
    referenceAdaptiveThreshold,
    thresholdOptions.map((options) => ({ ...options, method: 'mean' })),
    2,
  ),
  {
    name: "the filter adaptiveThreshold by 'gaussian' at every width",
    run: (vision) =>
      forEveryWidth(
        [thresholdOptions],
        async (recipe, options) => {
          const source = makeSource(recipe);
          const { data } = await vision.gray(adaptiveThreshold(source, options));
          const [lower, higher] = [-MEAN_TOLERANCE, MEAN_TOLERANCE].map(
            (error) => referenceAdaptiveThreshold(referenceGray(source), options, error).data,
          );
          const wrong = lower.findIndex((value, i) => data[i] !== value && data[i] !== higher[i]);
          assert(wrong < 0, `pixel ${wrong} is ${data[wrong]}`);
        },
        2,
      ),
  },
];
