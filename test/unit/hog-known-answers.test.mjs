import { expect, test } from 'vitest';
import { fingerprint, FINGERPRINTS, scrambledWeights } from '../../ts/select/known-answers/hog';
import { samplePixels } from '../../ts/select/known-answers/sample';
import { referenceGray } from '../reference/gray.mjs';
import { referenceHog, referenceScores } from '../reference/hog.mjs';
import { referenceResize } from '../reference/resize.mjs';

test('the known HOG answers are those of the plain reference', () => {
  const gray = referenceGray(samplePixels());
  const model = { windowSize: 24, weights: scrambledWeights(144), bias: 1 };
  const windows = referenceScores(referenceResize(gray, { width: 41, height: 32 }), model);
  expect(windows).toHaveLength(6);
  expect(FINGERPRINTS).toEqual({
    opencv: expect.closeTo(fingerprint(referenceHog(gray).descriptor), 5),
    acl: expect.closeTo(fingerprint(referenceHog(gray, { variant: 'acl' }).descriptor), 5),
    scores: expect.closeTo(fingerprint(windows.flatMap(({ x, y, score }) => [x, y, score])), 5),
  });
});
