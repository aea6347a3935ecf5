import type { CascadeKernels } from '../core/cascade-kernels';
import type { OnHeap } from './heap';

export const cascadeKernels: OnHeap<CascadeKernels, object> = {};
