import fastKernels from 'kernels:fast';
import flowKernels from 'kernels:flow';
import geometryKernels from 'kernels:geometry';
import imageKernels from 'kernels:image';
import samplesKernels from 'kernels:image/samples';
import orbKernels from 'kernels:orb';
import registrationKernels from 'kernels:registration';
import ownKernels from 'kernels:tracking';
import poseKernels from 'kernels:tracking/pose';

/** The modules that the image trackers call. */
export const trackingKernels = [
  imageKernels,
  samplesKernels,
  fastKernels,
  orbKernels,
  flowKernels,
  geometryKernels,
  registrationKernels,
  ownKernels,
  poseKernels,
];
