import type { MethodsOf } from '../runtime/operation';
import type { Instance } from '../runtime/types';
import { operations } from './operations/detect';
import { creatorOf, proberOf } from './starters';

export * from '../runtime/public';
export type * from '../models/types';
export type * from '../ops/follow/types';
export type * from '../ops/detect/types';
export type * from '../ops/hog/types';
export type * from '../ops/image/types';

/** An instance of Ocellus, with the calls that find and follow objects. */
export interface Vision extends Instance, MethodsOf<typeof operations> {}

export const createVision = /* @__PURE__ */ creatorOf<Vision>(operations);
export const probe = /* @__PURE__ */ proberOf(operations);
