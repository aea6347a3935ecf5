import type { Owned } from '../../base/arrays';
import type { Rect, Size } from '../../base/rectangles';
import type { IntoOptions, PointLike, RegionOptions, Source } from '../../input/types';

/** Options of `findContours`. */
export interface ContourOptions extends RegionOptions {
  /**
   * `'external'` gives the outlines of the shapes that lie in no other. `'list'` gives every outline and every hole,
   * and `'tree'` gives their parents too. Default: `'external'`.
   */
  mode?: 'external' | 'list' | 'tree';
  /** Leave out contours whose `contourArea` is less than this. Default: 0. */
  minArea?: number;
  /** Give every pixel, as `CHAIN_APPROX_NONE`. Default: false, which gives the turns alone, as `CHAIN_APPROX_SIMPLE`. */
  allPoints?: boolean;
}

/**
 * A closed path through the pixels at the edge of a shape. It is a point list. The arrays of one call's contours are
 * parts of two shared buffers, so `slice` those that you store or post.
 */
export interface Contour {
  /** The length of each array. */
  count: number;
  /** Source pixels from the left. */
  x: Owned<Float32Array>;
  /** Source pixels from the top. */
  y: Owned<Float32Array>;
  /** In the mode `'tree'`, the index of the contour that this one lies directly in. Otherwise, or if there is none, −1. */
  parent: number;
  /** Whether it goes round a hole in its shape. */
  isHole: boolean;
}

/** Options of `connectedComponents`. */
export interface ComponentOptions extends RegionOptions, IntoOptions<LabelledImage> {
  /** With 8, pixels that meet at a corner are joined; with 4, only those that share a side. Default: 8. */
  connectivity?: 4 | 8;
}

/** A set of joined pixels, and the rectangle round it, in source pixels. */
export interface Component extends Rect {
  /** How many pixels it has. */
  area: number;
  /** The mean of their places. */
  centroid: PointLike;
}

/** The result of `connectedComponents`. Its size is that of the source, or of `region`. */
export interface LabelledImage extends Size {
  /** For each pixel, row by row: 0 for the background, and `i + 1` for `components[i]`. They are OpenCV's labels. */
  labels: Owned<Int32Array>;
  /** The background is not one of them. */
  components: Component[];
}

/** Finding shapes. A shape is made of the pixels that are not black, so the source is usually a threshold or an edge filter. */
export interface ShapeOperations {
  /**
   * The outlines of the shapes, as by OpenCV's `findContours`: the same contours and points, in the same order. More than
   * 2,097,152 contours are refused with the code `'too-large'`; those under `minArea` do not count.
   */
  findContours(source: Source, options?: ContourOptions): Promise<Contour[]>;
  /**
   * Labels and measures each shape, as OpenCV's `connectedComponentsWithStats`. More than 2,097,152 components are
   * refused with the code `'too-large'`.
   */
  connectedComponents(source: Source, options?: ComponentOptions): Promise<LabelledImage>;
}

/** The corners of a polygon, in order. It is a point list. */
export interface Polygon {
  /** The length of each array. */
  count: number;
  /** Each corner's distance from the left. */
  x: Owned<Float64Array>;
  /** Each corner's distance from the top. */
  y: Owned<Float64Array>;
}

/** The result of `minAreaRect`, with the fields of OpenCV's `RotatedRect`. */
export interface RotatedRect {
  /** Its middle. */
  center: PointLike;
  /** Its sides before it is turned. */
  size: Size;
  /** Degrees clockwise, from −90 to under 0, as in OpenCV 4.13. An upright rectangle has −90, and so its sides swapped. */
  angle: number;
  /** Its four corners, clockwise, in the order of OpenCV's `boxPoints`. */
  corners: Polygon;
}

/** The result of `minEnclosingCircle`. */
export interface EnclosingCircle {
  /** Its middle. */
  center: PointLike;
  /** The distance from there to the farthest point. */
  radius: number;
}
