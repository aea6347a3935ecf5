import { expect, test } from 'vitest';
import { CORNERS_CHECKSUM } from '../../ts/ops/fast/known-answers';
import { checksum, CHECKSUMS, samplePixels } from '../../ts/ops/image/sample';
import { referenceCorners } from '../fast/reference.mjs';
import { referenceGray } from '../image/reference/gray.mjs';
import { referencePyramid } from '../image/reference/pyramid.mjs';
import { referenceView } from '../image/reference/view.mjs';

test('the known answers are those of the plain references', () => {
  const gray = referenceGray(samplePixels());
  const corners = referenceCorners(gray, 20, true);
  expect(corners.length).toBeGreaterThan(50);
  expect({ ...CHECKSUMS, fast: CORNERS_CHECKSUM }).toEqual({
    gray: checksum(gray.data),
    resize: checksum(referenceView(gray, { maxSide: 31 }).image.data),
    halve: checksum(referencePyramid(gray)[1].data),
    sample: checksum(referencePyramid(gray, { variant: 'acl-orb', border: 'reflect' })[1].data),
    fast: checksum(corners.flatMap(({ x, y, score }) => [x, y, score])),
  });
});
