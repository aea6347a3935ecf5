import flowKernels from 'kernels:flow';
import ownKernels from 'kernels:tracking';
import poseKernels from 'kernels:tracking/pose';
import { searchKernels } from '../registration/search/kernels';

/** The modules that the image trackers call. */
export const trackingKernels = [...searchKernels, flowKernels, ownKernels, poseKernels];
