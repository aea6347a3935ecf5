import type { Size } from '../core/geometry';
import type { RgbaImage } from '../core/pixels';
import type { CallOptions, PointList, Source } from './common';
import type { Matches } from './features';

export interface TransformOptions extends CallOptions {
  matches?: Matches;
  model?: 'homography' | 'affine' | 'similarity';
  threshold?: number;
  minInliers?: number;
  seed?: number;
}

export interface Transform {
  matrix: number[];
  inliers: Uint8Array<ArrayBuffer>;
  inlierCount: number;
}

export interface WarpOptions extends Size, CallOptions {}

export interface GeometryOperations {
  findTransform(from: PointList, to: PointList, options?: TransformOptions): Promise<Transform | null>;
  warp(source: Source, matrix: ArrayLike<number>, options: WarpOptions): Promise<RgbaImage>;
}
