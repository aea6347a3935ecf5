import { findTransform } from './find-transform';
import { warp } from './warp';

export const geometryOperations = [findTransform, warp];
