export { createVision } from './calls/create-vision';
export { VisionError, type VisionErrorCode } from './core/errors';
export { probe } from './select/probe';

export type * from './api/cascade';
export type * from './api/common';
export type * from './api/detection';
export type * from './api/features';
export type * from './api/geometry';
export type * from './api/hog';
export type * from './api/images';
export type * from './api/tracking';
export type * from './api/vision';
export type { BackendName } from './core/backend';
export type { Border } from './core/border';
export type { Rect, Size } from './core/geometry';
export type { GrayImage, RgbaImage } from './core/pixels';
export type { PyramidVariant } from './core/pyramid-steps';
