// The public filters.
export { crop, gray } from './basic';
export * from './blurs';
export * from './edges';
export { blend, combine, invert, type CombineOperation, type CombineOptions } from './arithmetic';
export { channel, inRange, type ChannelName, type InRangeOptions } from './colour';
export { dilate, erode, morphology, type MorphologyOperation, type MorphologyOptions } from './morphology';
export { resize, type ResizeFilterOptions } from './resize';
export { threshold, type ThresholdOptions } from './threshold';
export { clahe, equalize, lookUp, type ClaheOptions } from './tones';
