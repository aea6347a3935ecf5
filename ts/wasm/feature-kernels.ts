import type { FeatureKernels } from '../core/feature-kernels';
import type { OnHeap } from './heap';

export const featureKernels: OnHeap<FeatureKernels, object> = {};
