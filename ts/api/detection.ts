import type { Rect } from '../core/geometry';
import type { Cascade } from './cascade';
import type { Extent, ReadOptions, Source } from './common';
import type { HogModel } from './hog';

export interface DetectOptions extends ReadOptions {
  scaleFactor?: number;
  minNeighbors?: number;
  minSize?: Extent;
  maxSize?: Extent;
  threshold?: number;
  stride?: Extent;
  padding?: Extent;
}

export interface Detection extends Rect {
  score: number;
  neighbors: number;
}

export interface DetectionOperations {
  detect(source: Source, model: Cascade | HogModel, options?: DetectOptions): Promise<Detection[]>;
}
