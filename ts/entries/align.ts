import type { MethodsOf } from '../runtime/operation';
import type { Instance } from '../runtime/types';
import { operations } from './operations/align';
import { creatorOf, proberOf } from './starters';

export * from '../runtime/public';
export { invertMatrix, multiplyMatrices, transformPoints } from '../ops/geometry/matrices';
export { pageFrom } from '../ops/page/page-from';
export type * from '../ops/fast/types';
export type * from '../ops/flow/types';
export type * from '../ops/align/types';
export type { Registration as Alignment } from '../ops/align/types';
export type * from '../ops/geometry/types';
export type * from '../ops/image/types';
export type * from '../ops/orb/types';
export type * from '../ops/page/types';
export type * from '../ops/page/ink/types';
export type * from '../ops/tracking/types';

/** An instance of Ocellus, with the calls that align and track pictures. */
export interface Vision extends Instance, MethodsOf<typeof operations> {}

export const createVision = /* @__PURE__ */ creatorOf<Vision>(operations);
export const probe = /* @__PURE__ */ proberOf(operations);
