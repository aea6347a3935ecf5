import type { HogKernels } from '../core/hog-kernels';
import type { OnHeap } from './heap';

export const hogKernels: OnHeap<HogKernels, object> = {};
