import { startWorkerInstance, type WorkerVisionOptions } from '../runtime/worker/create-worker-vision';
import { signatures } from './operations/signatures';
import type { Vision } from './index';

export { VisionError, type VisionErrorCode } from '../base/errors';
export * from './image-functions';
export { invertMatrix, multiplyMatrices, transformPoints } from '../ops/geometry/matrices';
export { pageFrom } from '../ops/page/page-from';

export type { Vision, WorkerVisionOptions };

/**
 * Starts an instance of Ocellus in a Web Worker, or in Node, Deno and Bun on `worker_threads`, where it lets the process exit.
 * It has the interface, the results and the errors of
 * `createVision`. Sources are captured before a call returns, and the caller's buffers stay the caller's.
 * An image element is read on the calling thread, so pass a large photo as a Blob, which the worker decodes.
 *
 * It rejects with the code `'unsupported'` when the worker is blocked, or silent for 30 seconds while the page is awake. If the
 * first worker, which holds the trackers, dies later, pending and future calls reject with the code `'disposed'`.
 * The death of any other fails no call.
 */
export function createWorkerVision(options: WorkerVisionOptions = {}): Promise<Vision> {
  return startWorkerInstance(signatures, options);
}
