import type { CallOptions, PointList, ReadOptions, Source } from './common';
import type { Keypoints } from './images';

export interface HarrisOptions extends CallOptions {
  variant?: 'opencv' | 'arrayfire';
  blockSize?: number;
  k?: number;
  patchSize?: number;
  scales?: ArrayLike<number>;
}

export interface HarrisResponses {
  score: Float32Array<ArrayBuffer>;
  size: Float32Array<ArrayBuffer>;
}

export interface OrbOptions extends ReadOptions {
  maxFeatures?: number;
  levels?: number;
  scaleFactor?: number;
  threshold?: number;
  mask?: Source;
  spread?: boolean;
}

export interface Features extends Keypoints {
  angle: Float32Array<ArrayBuffer>;
  size: Float32Array<ArrayBuffer>;
  descriptors: Uint8Array<ArrayBuffer>;
}

export interface MatchOptions extends CallOptions {
  ratio?: number;
  crossCheck?: boolean;
  maxDistance?: number;
}

export interface Matches {
  count: number;
  query: Uint32Array<ArrayBuffer>;
  train: Uint32Array<ArrayBuffer>;
  distance: Uint16Array<ArrayBuffer>;
}

export interface FeatureOperations {
  harris(source: Source, points: PointList, options?: HarrisOptions): Promise<HarrisResponses>;
  orb(source: Source, options?: OrbOptions): Promise<Features>;
  match(a: Features, b: Features, options?: MatchOptions): Promise<Matches>;
}
