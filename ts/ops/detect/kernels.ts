import cascadeKernels from 'kernels:cascade';
import hogKernels from 'kernels:hog';
import imageKernels from 'kernels:image';
import levelsKernels from 'kernels:image/levels';
import patchesKernels from 'kernels:image/patches';
import shrinkKernels from 'kernels:image/shrink';
import layerKernels from 'kernels:network';

/** The modules that a detection calls. */
export const detectKernels = [
  imageKernels,
  levelsKernels,
  patchesKernels,
  shrinkKernels,
  cascadeKernels,
  hogKernels,
  layerKernels,
];
