// What other jobs may use of detection.
export { stretchContrast, stretchedInHeap } from './contrast';
export { detectKernels } from './kernels';
export { locateObjects } from './merge';
export { checkModel } from './model';
export { checkSearch } from './options';
export type { DetectionPlan } from './plan';
export { containmentOf, moveCentre, overlapOf, type Candidate, type Pose } from './poses';
export { planOf, scannerOf, workloadOf, type DetectionRequest } from './request';
export { blankImage, heapSamplerOf, samplerOf, type Sampler } from './sampler';
export { bindPlan, scanOnGpu } from './scan';
export type { Search } from './search';
export type { Detection } from './types';
export { examinerOf } from './verifier/verify';
