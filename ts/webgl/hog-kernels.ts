import type { HogKernels } from '../core/hog-kernels';
import type { OnGpu } from './batch';

export const hogKernels: OnGpu<HogKernels> = {};
