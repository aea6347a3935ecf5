import type { FlowKernels } from '../core/flow-kernels';
import type { OnHeap } from './heap';

export const flowKernels: OnHeap<FlowKernels, object> = {};
