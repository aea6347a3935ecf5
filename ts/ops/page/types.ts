import type { Owned } from '../../base/arrays';
import type { Size } from '../../base/rectangles';
import type { ReadOptions, Source } from '../../input/types';

/** What is known of the camera. */
export interface LensOptions {
  /**
   * The camera's degrees across the source's longer side, from 10 to 150. Default: that in the EXIF data of a JPEG
   * `Blob`, or else judged from the perspective. A page that leans about one of its sides does not show it, and a
   * phone's main camera is assumed. That matters from a lean of about 30°, or 20° with a very wide or long lens.
   */
  fov?: number;
}

/** Options of `findPage`. It searches a copy of about 300 pixels a side, so `maxSide` changes nothing. */
export interface PageOptions extends ReadOptions, LensOptions {}

/** A page in a photo. Its size is that of the flat page, in true proportions and with all of the photo's detail. */
export interface Page extends Size {
  /**
   * A point list of the four corners, clockwise from the top left. The top is the side that runs most nearly from
   * left to right. Rounded, covered and cut-off corners are where the sides would meet.
   */
  corners: { count: number; x: Owned<Float32Array>; y: Owned<Float32Array> };
  /**
   * Nine numbers, row by row, from the source to the flat page, so that `warp(source, page.matrix, page)` is the
   * scan. The corners go to its outer corners, from (−0.5, −0.5).
   */
  matrix: number[];
  /** From 0 to 1: how clearly the picture shows a page within these sides and none just beyond them. */
  confidence: number;
  /** Whether the sheet leaves the frame, or the `region`. A side that is wholly out of view is the frame's edge. */
  isCutOff: boolean;
  /** The camera's degrees, if they were given or the JPEG named them. Pass them to `pageFrom` with moved corners. */
  fov?: number;
}

/** A page in a video. Capture when both flags are set and it is not cut off. */
export interface TrackedPage extends Page {
  /** Whether its corners have stayed within 1% of the frame's diagonal for five updates. */
  isSteady: boolean;
  /** Whether its print and edges are blurred by less than about an 800th of the frame's longer side, or 1.5 pixels. */
  isSharp: boolean;
}

/** Keeps one page's outline from frame to frame. */
export interface PageTracker {
  /**
   * The page in this frame, or `null`. Frames add up their evidence, so a doubtful page is reported once several agree,
   * and a clear one outlasts a few poor frames. One that covers under 3% of the frame must be clearer. The jitter of its
   * corners is smoothed. Options given here replace those of `createPageTracker`.
   */
  update(frame: Source, options?: PageOptions): Promise<TrackedPage | null>;
  /** Frees the tracker. Pending and later updates fail with the code `'disposed'`. It may be repeated. */
  dispose(): Promise<void>;
}

/** Finding a document in a photo. */
export interface PageOperations {
  /**
   * The likeliest sheet, card, receipt or cover, or `null` if there is none. Of a stack it is the top sheet. At least
   * two of its sides must be in view, and each must be at least a twentieth of the source's longer side.
   *
   * With no `region`, a Blob or an image element of 2,000 pixels a side or more is searched at a half, a quarter or less
   * of its size, as finely as the search can use. So its corners can differ a little from those of its raw pixels.
   */
  findPage(source: Source, options?: PageOptions): Promise<Page | null>;
  /** A tracker for a live outline, which also tells when to capture. */
  createPageTracker(options?: PageOptions): Promise<PageTracker>;
}
