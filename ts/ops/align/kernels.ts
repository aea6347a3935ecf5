import ownKernels from 'kernels:align';
import fastKernels from 'kernels:fast';
import geometryKernels from 'kernels:geometry';
import imageKernels from 'kernels:image';
import morphologyKernels from 'kernels:image/morphology';
import samplesKernels from 'kernels:image/samples';
import shrinkKernels from 'kernels:image/shrink';
import orbKernels from 'kernels:orb';
import registrationKernels from 'kernels:registration';
import { locateKernels } from '../page';

/** The modules that `align` calls. */
export const alignKernels = [
  imageKernels,
  morphologyKernels,
  samplesKernels,
  shrinkKernels,
  fastKernels,
  orbKernels,
  geometryKernels,
  registrationKernels,
  ...locateKernels,
  ownKernels,
];
