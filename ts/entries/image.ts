import type { MethodsOf } from '../runtime/operation';
import type { Instance } from '../runtime/types';
import { operations } from './operations/image';
import { creatorOf, proberOf } from './starters';

export * from '../runtime/public';
export * from './image-functions';
export type * from '../ops/fast/types';
export type * from '../ops/image/template/types';
export type * from '../ops/image/types';
export type * from '../ops/shapes/hough/types';
export type * from '../ops/shapes/types';

/** An instance of Ocellus, with the calls that measure images and find shapes in them. */
export interface Vision extends Instance, MethodsOf<typeof operations> {}

export const createVision = /* @__PURE__ */ creatorOf<Vision>(operations);
export const probe = /* @__PURE__ */ proberOf(operations);
