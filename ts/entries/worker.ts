import { startWorkerInstance, type WorkerVisionOptions } from '../runtime/worker/create-worker-vision';
import { signatures } from './operations/signatures';
import type { Vision } from './index';

export { VisionError, type VisionErrorCode } from '../base/errors';
export * from './image-functions';
export { invertMatrix, multiplyMatrices, transformPoints } from '../ops/geometry/matrices';
export { pageFrom } from '../ops/page/page-from';

export type { Vision, WorkerVisionOptions };

/**
 * Starts an instance in a worker, with the same calls, results and errors. The caller's buffers are not transferred.
 * Pass a large photo as a Blob, since an image element is read on the calling thread.
 *
 * It rejects as `'unsupported'` when the worker is blocked, or silent for 30 seconds while the page is awake. If that
 * worker dies later, calls reject as `'disposed'`.
 */
export function createWorkerVision(options: WorkerVisionOptions = {}): Promise<Vision> {
  return startWorkerInstance(signatures, options);
}
