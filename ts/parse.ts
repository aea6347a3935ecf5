export { VisionError, type VisionErrorCode } from './core/errors';
export { parseCascade } from './models/parse-cascade';
export { parseHogModel } from './models/parse-hog-model';

export type { Cascade } from './api/cascade';
export type { HogModel } from './api/hog';
export type { ModelFile } from './models/model-file';
