import imageKernels from 'kernels:image';
import resampleKernels from 'kernels:image/resample';
import { Resampling } from '../../../../../cpp/built/interface';
import type { Size } from '../../../../base/rectangles';
import { inRowRanges, resizeInto } from '../../wasm';
import type { FilterKind } from '../kind';

export const RESIZE: FilterKind<Size & { interpolation: 'linear' | 'area' | 'nearest' | 'cubic' }> = {
  name: 'resize',
  kernels: [imageKernels, resampleKernels],
  takes: 'planes',
  sizeOf: (_, size) => size,
  apply(heap, [source], target, { width, height, interpolation }) {
    if (interpolation === 'linear') return resizeInto(heap, source, target);
    if (interpolation === 'nearest') {
      return inRowRanges(height, width, (first, end) =>
        heap.exports.resize_nearest(source.handle, target.handle, first, end),
      );
    }
    const grows = width > source.width || height > source.height;
    const kind = Resampling[interpolation === 'area' && grows ? 'enlarged-area' : interpolation];
    return inRowRanges(height, width + source.width * Math.ceil(source.height / height), (first, end) =>
      heap.exports.resample(source.handle, target.handle, kind, first, end),
    );
  },
};
