import { startInstance } from '../runtime/create-vision';
import type { MethodsOf } from '../runtime/operation';
import { probeFor } from '../runtime/probe';
import type { DeviceFacts, Instance, VisionOptions } from '../runtime/types';
import { operations } from './operations/train';

export * from '../runtime/public';
export type * from '../models/types';
export type * from '../ops/follow/types';
export type * from '../ops/detect/types';
export type * from '../ops/hog/types';
export type * from '../ops/image/types';
export type * from '../ops/train/types';

/** An instance of Ocellus, with the calls that train a detector, and find and follow objects. */
export interface Vision extends Instance, MethodsOf<typeof operations> {}

/** Starts an instance. It rejects as `'unsupported'` if the back end asked for, or every back end, cannot run here. */
export function createVision(options: VisionOptions = {}): Promise<Vision> {
  return startInstance(operations, options);
}

/** Tries each back end of this entry point on a known answer. */
export function probe(): Promise<DeviceFacts> {
  return probeFor(operations);
}
