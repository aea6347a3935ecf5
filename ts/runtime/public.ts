// The names that every entry point with an instance exports.
export { VisionError, type VisionErrorCode } from '../base/errors';

export type { GrayImage, RgbaImage } from '../base/pixels';
export type { Rect, Size } from '../base/rectangles';
export type * from '../input/types';
export type * from './types';
