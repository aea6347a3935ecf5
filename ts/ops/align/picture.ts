// What `align` knows of each of its two images.
import type { Heap } from '../../backends/wasm/heap';
import { project, type Matrix, type Point } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { PATCH_SIDE } from '../registration/wasm';
import { loadTogether } from '../image/load-together';
import { anchorsOf } from '../registration/anchors';
import { framePyramidInSteps, type PyramidLevel } from '../image/levels';
import type { FeatureSet } from '../registration/search/views';
import { paperOf, type Paper } from './paper';
import { TUNING } from './tuning';
import { sortedGreys } from './wasm';

const SAMPLES = 4096;
// However large a level is, it has at most about this many anchors.
const MAX_ANCHORS = 12000;
// Anchors are found in bands of at most this many pixels, with a pause after each.
const BAND_PIXELS = 2 ** 18;

export interface Picture {
  pyramid: PyramidLevel[];
  /** The range of its grey levels. */
  contrast: number;
  paper: Paper;
  /** The features of the views that have been looked at. */
  views: Map<string, FeatureSet>;
  /** The corners of a level, in source pixels. Of two that are near each other, the stronger comes first. */
  anchorsIn(level: PyramidLevel): Steps<Point[]>;
}

/** The template's detail is looked for in the scene. A matrix maps the one's source to the other's. */
export interface Pictures {
  template: Picture;
  scene: Picture;
}

export function* picturesOf(heap: Heap, frames: Frame[]): Steps<Picture[]> {
  const pyramids = yield* loadTogether(frames.map((frame) => framePyramidInSteps(heap, frame)));
  yield;
  return pyramids.map((pyramid) => pictureOf(heap, pyramid));
}

function pictureOf(heap: Heap, pyramid: PyramidLevel[]): Picture {
  const greys = sortedGreys(heap, pyramid[0].image, SAMPLES);
  const [darkest, lightest] = [0.005, 0.995].map((share) => greys[Math.floor(share * SAMPLES)]);
  return {
    pyramid,
    contrast: lightest - darkest,
    paper: paperOf(heap, pyramid, lightest),
    views: new Map(),
    anchorsIn: anchorsWhere(heap, () => true),
  };
}

/** The picture with no anchors but those on its print. Bare paper has corners too, of noise. */
export function sheetOf(heap: Heap, picture: Picture): Picture {
  const isPrint: AnchorTest = (point, contrast) =>
    contrast > TUNING.faintestPrint * picture.contrast && picture.paper.covers(point);
  return { ...picture, anchorsIn: anchorsWhere(heap, isPrint) };
}

type AnchorTest = (point: Point, contrast: number) => boolean;

function anchorsWhere(heap: Heap, isWanted: AnchorTest): Picture['anchorsIn'] {
  const known = new Map<PyramidLevel, Point[]>();
  return function* (level) {
    const anchors = known.get(level) ?? (yield* findAnchors(heap, level, isWanted));
    known.set(level, anchors);
    return anchors;
  };
}

function* findAnchors(heap: Heap, { image, toSource }: PyramidLevel, isWanted: AnchorTest): Steps<Point[]> {
  const { width, height } = image;
  const cellArea = Math.max(TUNING.anchorArea, (width * height) / MAX_ANCHORS);
  const rows = Math.ceil(height / Math.ceil((width * height) / BAND_PIXELS));
  const anchors: Point[] = [];
  for (let y = 0; y < height; y += rows) {
    // No anchor is near the edge of a band, so bands overlap.
    const band = heap.region(image, { x: 0, y, width, height: Math.min(rows + PATCH_SIDE + 2, height - y) });
    const corners = anchorsOf(heap, band, (width * band.height) / cellArea);
    for (let at = 0; at < corners.length; at += 4) {
      const point = project(toSource, corners[at], corners[at + 1] + y);
      if (isWanted(point, corners[at + 2])) anchors.push(point);
    }
    yield;
  }
  return anchors;
}

/** Source pixels for each of the level's. */
export function pixelSize({ toSource }: { toSource: Matrix }): number {
  return toSource[0];
}

export function swapped({ template, scene }: Pictures): Pictures {
  return { template: scene, scene: template };
}
