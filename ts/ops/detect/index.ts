// What other jobs may use of detection.
export { detectKernels } from './kernels';
export { locateObjects } from './merge';
export { checkModel } from './model';
export { checkSearch } from './options';
export type { DetectionPlan } from './plan';
export { centred, containmentOf, overlapOf, type Pose } from './poses';
export { gpuChecksOf, needsColour, planOf, sourceOf, workloadOf, type DetectionRequest } from './request';
export { blankImage, heapSamplerOf, latticeOf } from './sampler';
export { bindPlan, planesInHeap, planesOnGpu, scanInHeap, scanOnGpu } from './scan';
export type { Search } from './search';
export type { Detection, Landmarks } from './types';
