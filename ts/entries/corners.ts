import type { MethodsOf } from '../runtime/operation';
import type { Instance } from '../runtime/types';
import { operations } from './operations/corners';
import { creatorOf, proberOf } from './starters';

export * from '../runtime/public';
export type * from '../ops/fast/types';
export type * from '../ops/image/types';

/** An instance of Ocellus, with the calls for grey images and corners. */
export interface Vision extends Instance, MethodsOf<typeof operations> {}

export const createVision = /* @__PURE__ */ creatorOf<Vision>(operations);
export const probe = /* @__PURE__ */ proberOf(operations);
