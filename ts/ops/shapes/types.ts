import type { Owned } from '../../base/arrays';
import type { Rect, Size } from '../../base/rectangles';
import type { IntoOptions, PointLike, RegionOptions, Source } from '../../input/types';

/** Options of `findContours`. */
export interface ContourOptions extends RegionOptions {
  /**
   * `'list'` gives every outline and hole, and `'tree'` their parents too. Default: `'external'`, the outermost only.
   */
  mode?: 'external' | 'list' | 'tree';
  /** The least `contourArea`. Default: 0. */
  minArea?: number;
  /** Gives every pixel of an outline, and not only its turns. Default: false. */
  allPoints?: boolean;
}

/**
 * A closed path through a shape's edge pixels. One call's contours share two buffers, so `slice` the arrays that you
 * store or post.
 */
export interface Contour {
  /** The length of each array. */
  count: number;
  /** The position, in source pixels. */
  x: Owned<Float32Array>;
  /** The position, in source pixels. */
  y: Owned<Float32Array>;
  /** In the mode `'tree'`, the index of the contour directly around this one. Otherwise −1. */
  parent: number;
  /** Whether it goes round a hole. */
  isHole: boolean;
}

/** Options of `connectedComponents`. */
export interface ComponentOptions extends RegionOptions, IntoOptions<LabelledImage> {
  /** With 8, pixels that meet at a corner are joined. Default: 8. */
  connectivity?: 4 | 8;
}

/** A set of joined pixels, and the rectangle round it. */
export interface Component extends Rect {
  /** How many pixels it has. */
  area: number;
  /** The mean of their places. */
  centroid: PointLike;
}

/** The labels, at the size of the source or of `region`. */
export interface LabelledImage extends Size {
  /** For each pixel, row by row: 0 for the background, and `i + 1` for `components[i]`. */
  labels: Owned<Int32Array>;
  /** The background is not one of them. */
  components: Component[];
}

/** Finding shapes. A shape is made of the pixels that are not black, so the source is usually a threshold or an edge filter. */
export interface ShapeOperations {
  /**
   * The outlines of the shapes, which are whatever is not black. More than 2,097,152 of at least `minArea` are
   * refused as `'too-large'`.
   */
  findContours(source: Source, options?: ContourOptions): Promise<Contour[]>;
  /** Labels and measures each shape. More than 2,097,152 are refused as `'too-large'`. */
  connectedComponents(source: Source, options?: ComponentOptions): Promise<LabelledImage>;
}

/** A point list of a polygon's corners, in order. */
export interface Polygon {
  /** The length of each array. */
  count: number;
  /** The position, in source pixels. */
  x: Owned<Float64Array>;
  /** The position, in source pixels. */
  y: Owned<Float64Array>;
}

/** The result of `minAreaRect`. */
export interface RotatedRect {
  /** Its middle. */
  center: PointLike;
  /** Its sides before it is turned. */
  size: Size;
  /** Degrees clockwise, from −90 to under 0. An upright rectangle has −90, and so its sides swapped. */
  angle: number;
  /** Clockwise, in the order of OpenCV's `boxPoints`. */
  corners: Polygon;
}

/** The result of `minEnclosingCircle`. */
export interface EnclosingCircle {
  /** Its middle. */
  center: PointLike;
  /** The distance to the farthest point. */
  radius: number;
}
