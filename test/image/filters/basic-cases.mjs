import fc from 'fast-check';
import { crop, gray } from 'ocellus/image';
import { between } from '../../conformance/inputs.mjs';
import { referenceGray } from '../reference/gray.mjs';
import { referenceView } from '../reference/view.mjs';
import { filterCase, joined } from './conformance.mjs';

const share = between(0, 99).map((percent) => percent / 100);
const rectIn = ({ width, height }, [left, top, across, down]) => ({
  x: left * width,
  y: top * height,
  width: 0.5 + across * width,
  height: 0.5 + down * height,
});

export const basicCases = [
  filterCase({
    name: 'the filter crop',
    takes: 'planes',
    options: fc.tuple(share, share, share, share),
    make: (source, shares) => crop(source, rectIn(source, shares)),
    reference: (plane, shares) => referenceView(plane, { region: rectIn(plane, shares) }).image,
  }),
  filterCase({
    name: 'the filter gray',
    takes: 'colour',
    options: fc.constant(),
    make: (source) => gray(source),
    reference: (planes) => referenceGray(joined(planes)),
  }),
];
