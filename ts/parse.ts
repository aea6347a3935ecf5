export { VisionError, type VisionErrorCode } from './core/errors';
export { parseCascade } from './models/parse-cascade';

export type { Cascade } from './api/cascade';
export type { ModelFile } from './models/model-file';
