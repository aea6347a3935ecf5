export { VisionError, type VisionErrorCode } from './core/errors';
export { createWorkerVision, type WorkerVisionOptions } from './worker/create-worker-vision';

export type { Vision } from './api/vision';
