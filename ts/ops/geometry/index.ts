import { align } from '../align/align';
import { findTransform } from './find-transform';
import { warp } from './warp/warp';

export const geometryOperations = [findTransform, warp, align];
