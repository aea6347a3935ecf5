import ownKernels from 'kernels:align';
import morphologyKernels from 'kernels:image/morphology';
import shrinkKernels from 'kernels:image/shrink';
import { locateKernels } from '../page';
import { searchKernels } from '../registration/search/kernels';

/** The modules that `align` calls. */
export const alignKernels = [
  ...searchKernels,
  morphologyKernels,
  shrinkKernels,
  ...locateKernels,
  ownKernels,
];
