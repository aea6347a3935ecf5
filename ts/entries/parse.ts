export { VisionError, type VisionErrorCode } from '../base/errors';
export { parseCascade } from '../models/parse-cascade';
export { parseHogModel } from '../models/parse-hog-model';

export type { Cascade, HogModel } from '../models/types';
export type { ModelFile } from '../models/model-file';
