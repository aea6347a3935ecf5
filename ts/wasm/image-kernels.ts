import type { CpuImageKernels } from '../core/image-kernels';
import type { OnHeap, Pointer } from './heap';
import { buildPyramid, loadGray, resized, type ImageExports } from './images';

interface Exports extends ImageExports {
  equalize(image: Pointer): void;
  fast_corners(image: Pointer, threshold: number, suppress: boolean, margin: number): Pointer;
}

const RING_RADIUS = 3;

export const imageKernels: OnHeap<CpuImageKernels, Exports> = {
  gray: (heap, frame) => heap.copyOutImage(loadGray(heap, frame)),

  resize: (heap, frame, size) => heap.copyOutImage(resized(heap, loadGray(heap, frame), size)),

  equalize(heap, frame) {
    const image = loadGray(heap, frame);
    heap.exports.equalize(image.handle);
    return heap.copyOutImage(image);
  },

  pyramid: (heap, frame, steps) =>
    buildPyramid(heap, loadGray(heap, frame), steps).map((level) => heap.copyOutImage(level)),

  fast: (heap, frame, { steps, threshold, suppress }) =>
    buildPyramid(heap, loadGray(heap, frame), steps).map(({ handle }) =>
      heap.scope(() =>
        heap.copyOutList(Uint16Array, heap.exports.fast_corners(handle, threshold, suppress, RING_RADIUS), 4),
      ),
    ),
};
