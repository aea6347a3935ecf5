import { startInstance } from '../runtime/create-vision';
import type { MethodsOf } from '../runtime/operation';
import { probeFor } from '../runtime/probe';
import type { DeviceFacts, Instance, VisionOptions } from '../runtime/types';
import { operations } from './operations/align';

export * from '../runtime/public';
export { invertMatrix, multiplyMatrices, transformPoints } from '../ops/geometry/matrices';
export { pageFrom } from '../ops/page/page-from';
export type * from '../ops/fast/types';
export type * from '../ops/flow/types';
export type * from '../ops/align/types';
export type * from '../ops/geometry/types';
export type * from '../ops/image/types';
export type * from '../ops/orb/types';
export type * from '../ops/page/types';
export type * from '../ops/page/ink/types';
export type * from '../ops/tracking/types';

/** An instance of Ocellus, with the calls that align and track pictures. */
export interface Vision extends Instance, MethodsOf<typeof operations> {}

/** Starts an instance. It rejects as `'unsupported'` if the back end asked for, or every back end, cannot run here. */
export function createVision(options: VisionOptions = {}): Promise<Vision> {
  return startInstance(operations, options);
}

/** Tries each back end of this entry point on a known answer. */
export function probe(): Promise<DeviceFacts> {
  return probeFor(operations);
}
