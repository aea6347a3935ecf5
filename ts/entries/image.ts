import { startInstance } from '../runtime/create-vision';
import type { MethodsOf } from '../runtime/operation';
import { probeFor } from '../runtime/probe';
import type { DeviceFacts, Instance, VisionOptions } from '../runtime/types';
import { operations } from './operations/image';

export * from '../runtime/public';
export * from './image-functions';
export type * from '../ops/fast/types';
export type * from '../ops/image/template/types';
export type * from '../ops/image/types';
export type * from '../ops/shapes/hough/types';
export type * from '../ops/shapes/types';

/** An instance of Ocellus, with the calls that measure images and find shapes in them. */
export interface Vision extends Instance, MethodsOf<typeof operations> {}

/** Starts an instance. It rejects as `'unsupported'` if the back end asked for, or every back end, cannot run here. */
export function createVision(options: VisionOptions = {}): Promise<Vision> {
  return startInstance(operations, options);
}

/** Tries each back end of this entry point on a known answer. */
export function probe(): Promise<DeviceFacts> {
  return probeFor(operations);
}
