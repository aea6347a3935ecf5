import { startInstance } from '../runtime/create-vision';
import type { MethodsOf } from '../runtime/operation';
import { probeFor } from '../runtime/probe';
import type { DeviceFacts, Instance, VisionOptions } from '../runtime/types';
import { operations } from './operations';

export * from '../runtime/public';
export * from './image-functions';
export { invertMatrix, multiplyMatrices, transformPoints } from '../ops/geometry/matrices';
export { pageFrom } from '../ops/page/page-from';
export type * from '../models/types';
export type * from '../ops/follow/types';
export type * from '../ops/detect/types';
export type * from '../ops/fast/types';
export type * from '../ops/flow/types';
export type * from '../ops/align/types';
export type * from '../ops/geometry/types';
export type * from '../ops/hog/types';
export type * from '../ops/image/template/types';
export type * from '../ops/image/types';
export type * from '../ops/orb/types';
export type * from '../ops/page/types';
export type * from '../ops/page/ink/types';
export type * from '../ops/shapes/hough/types';
export type * from '../ops/shapes/types';
export type * from '../ops/tracking/types';
export type * from '../ops/train/types';

/** An instance with every call. */
export interface Vision extends Instance, MethodsOf<typeof operations> {}

/** Starts an instance. It rejects as `'unsupported'` if the back end asked for, or every back end, cannot run here. */
export function createVision(options: VisionOptions = {}): Promise<Vision> {
  return startInstance(operations, options);
}

/** Tries each back end of this entry point on a known answer. */
export function probe(): Promise<DeviceFacts> {
  return probeFor(operations);
}
