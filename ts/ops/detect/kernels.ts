import cascadeKernels from 'kernels:cascade';
import hogKernels from 'kernels:hog';
import imageKernels from 'kernels:image';
import patchesKernels from 'kernels:image/patches';
import shrinkKernels from 'kernels:image/shrink';
import layerKernels from 'kernels:network';

/** The modules that a detection calls. */
export const detectKernels = [
  imageKernels,
  patchesKernels,
  shrinkKernels,
  cascadeKernels,
  hogKernels,
  layerKernels,
];
