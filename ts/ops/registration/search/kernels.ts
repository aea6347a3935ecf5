import fastKernels from 'kernels:fast';
import geometryKernels from 'kernels:geometry';
import imageKernels from 'kernels:image';
import samplesKernels from 'kernels:image/samples';
import orbKernels from 'kernels:orb';
import ownKernels from 'kernels:registration';

/** The modules that any job calls which searches by features and then places patches. */
export const searchKernels = [
  imageKernels,
  samplesKernels,
  fastKernels,
  orbKernels,
  geometryKernels,
  ownKernels,
];
