import imageKernels from 'kernels:image';
import planarGrayKernels from 'kernels:image/planar_gray';
import { inRowRanges } from '../../wasm';
import type { FilterKind } from '../kind';

/** A program puts it in wherever colour meets a step that takes grey. */
export const GRAY: FilterKind = {
  name: 'gray',
  kernels: [imageKernels, planarGrayKernels],
  takes: 'colour',
  apply: (heap, [red, green, blue], target) =>
    inRowRanges(target.height, target.width, (first, end) =>
      heap.exports.gray_planes(red.handle, green.handle, blue.handle, target.handle, first, end),
    ),
};
