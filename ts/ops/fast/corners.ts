// FAST-9/16: Rosten and Drummond, "Machine learning for high-speed corner detection", ECCV 2006.

/** One level's corners in raster order, four numbers each: x, y, score and one to ignore. */
export type Corners = Uint16Array | Uint32Array;

export interface FastSettings {
  threshold: number;
  /** Whether to apply non-maximum suppression. */
  suppress: boolean;
}

export { RING_RADIUS } from '../../../cpp/built/interface';
