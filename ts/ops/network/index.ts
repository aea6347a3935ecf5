// What jobs use of the network engine.
import imageKernels from 'kernels:image';
import ownKernels from 'kernels:network';

export { loadPlanes } from '../image/wasm/colour';
export { loadPlaneSurfaces } from '../image/webgl/images';
export { networkRule } from './check';
export { networkChecks } from './known-answers';
export { convolutionOf, MOST_UNIT } from './layers';
export { patchEvaluatorOf, type PatchEvaluator } from './patches';
export { planTiles, shrinkingTo, sizesOf } from './plan';
export { MEETING_COST, planStages, rowsRead, rowsWithin, type Stage } from './stages';
export type { CheckedNetwork, KnownRows, Layer, Network, NetworkLayer, Tensor, Tile, Units } from './types';
export { bindNetwork, copyInNetwork, evaluate, planesAt, type BoundNetwork } from './wasm';
export { drawNetwork, drawPlanesAt } from './webgl';

/** The modules that loading planes and evaluating a network call. */
export const networkKernels = [imageKernels, ownKernels];
