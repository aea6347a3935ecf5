export { VisionError, type VisionErrorCode } from '../base/errors';
export { parseCascade } from '../models/parse-cascade';
export { parseHogModel } from '../models/parse-hog-model';

export type { Cascade } from '../ops/cascade/types';
export type { HogModel } from '../ops/hog/types';
export type { ModelFile } from '../models/model-file';
