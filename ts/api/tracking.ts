import type { CallOptions, PointList, ReadOptions, Source } from './common';

export interface FlowOptions extends CallOptions {
  windowSize?: number;
  levels?: number;
  backCheck?: boolean;
}

export interface Flow {
  count: number;
  x: Float32Array<ArrayBuffer>;
  y: Float32Array<ArrayBuffer>;
  found: Uint8Array<ArrayBuffer>;
  error: Float32Array<ArrayBuffer>;
}

export type TrackerOptions = ReadOptions;

export interface Sighting {
  matrix: number[];
  corners: PointList;
  inlierCount: number;
}

export interface Tracker {
  update(frame: Source, options?: ReadOptions): Promise<Sighting | null>;
  dispose(): Promise<void>;
}

export interface TrackingOperations {
  flow(previous: Source, next: Source, points: PointList, options?: FlowOptions): Promise<Flow>;
  createTracker(target: Source, options?: TrackerOptions): Promise<Tracker>;
}
