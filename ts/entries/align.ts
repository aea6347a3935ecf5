import modules from 'kernels:align';
import { flow } from '../ops/flow/flow';
import { findTransform } from '../ops/geometry/find-transform';
import { warp } from '../ops/geometry/warp/warp';
import { align } from '../ops/align/align';
import { gray } from '../ops/image/gray';
import { read } from '../ops/image/read';
import { harris } from '../ops/orb/harris';
import { orb } from '../ops/orb/orb';
import { match } from '../ops/orb/match';
import { findPage } from '../ops/page/find-page';
import { binarize } from '../ops/page/binarize';
import { prepareTarget } from '../ops/tracking/prepare-target';
import { createTracker, createMultiTracker } from '../ops/tracking/create-tracker';
import { startInstance } from '../runtime/create-vision';
import type { MethodsOf } from '../runtime/operation';
import { probeFor } from '../runtime/probe';
import type { DeviceFacts, Instance, VisionOptions } from '../runtime/types';

export * from '../runtime/public';
export { invertMatrix, multiplyMatrices, transformPoints } from '../ops/geometry/matrices';
export type * from '../ops/fast/types';
export type * from '../ops/flow/types';
export type * from '../ops/align/types';
export type * from '../ops/geometry/types';
export type * from '../ops/image/types';
export type * from '../ops/orb/types';
export type * from '../ops/page/types';
export type * from '../ops/tracking/types';

const operations = [
  read,
  gray,
  harris,
  orb,
  match,
  findTransform,
  warp,
  align,
  flow,
  findPage,
  binarize,
  prepareTarget,
  createTracker,
  createMultiTracker,
];

/** An instance of Ocellus, with the calls that align and track pictures. */
export interface Vision extends Instance, MethodsOf<typeof operations> {}

/**
 * Starts an instance of Ocellus. It fetches nothing, and rejects with the code `'unsupported'` when the
 * back end asked for, or every back end, cannot run here.
 */
export function createVision(options: VisionOptions = {}): Promise<Vision> {
  return startInstance({ operations, modules }, options);
}

/** Tries WebAssembly, SIMD and WebGL2 on a known answer, and reports what it found. It keeps nothing open. */
export function probe(): Promise<DeviceFacts> {
  return probeFor({ operations, modules });
}
