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
import { sortedGreys } from './wasm';
import { paperOf, type Paper } from './forms/paper';

const SAMPLES = 4096;
// Paper is at least this light, and varies by no more than this share.
const DARKEST_PAPER = 150;
const PAPER_TOLERANCE = 0.08;
// In a shadow, paper keeps this share of the picture's greatest light.
const DEEPEST_SHADOW = 0.3;
// A level has about one anchor in this many pixels, up to a limit.
const ANCHOR_AREA = 64;
const MAX_ANCHORS = 12000;
// Anchors are found in bands of at most this many pixels, with a pause after each.
const BAND_PIXELS = 2 ** 18;

export interface Picture {
  pyramid: PyramidLevel[];
  /** The range of its grey levels. */
  contrast: number;
  /** If it looks like thin print on even paper, the share of it that is bare. Otherwise 0. */
  paperShare: number;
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
  const [fine, coarse] = [pyramid[0], pyramid[pyramid.length - 1]].map((level) =>
    sortedGreys(heap, level.image, SAMPLES),
  );
  const [darkest, paper, lightest] = [0.005, 0.75, 0.995].map((share) => fine[Math.floor(share * SAMPLES)]);
  // Print blurs to a light grey, where the objects in a photo stay dark.
  const isPrint =
    paper > DARKEST_PAPER && paper - darkest > 2 * (lightest - paper) && coarse[SAMPLES >> 3] > 0.7 * paper;
  const isBare = (grey: number): boolean => Math.abs(grey - paper) < PAPER_TOLERANCE * paper;
  const anchors = new Map<PyramidLevel, Point[]>();
  return {
    pyramid,
    contrast: lightest - darkest,
    paperShare: isPrint ? fine.filter(isBare).length / SAMPLES : 0,
    paper: paperOf(heap, pyramid, DEEPEST_SHADOW * lightest),
    views: new Map(),
    *anchorsIn(level) {
      const found = anchors.get(level) ?? (yield* findAnchors(heap, level));
      anchors.set(level, found);
      return found;
    },
  };
}

/** The picture with no anchors but those on its paper. */
export function sheetOf(picture: Picture): Picture {
  return {
    ...picture,
    *anchorsIn(level) {
      return (yield* picture.anchorsIn(level)).filter(picture.paper.covers);
    },
  };
}

function* findAnchors(heap: Heap, { image, toSource }: PyramidLevel): Steps<Point[]> {
  const { width, height } = image;
  const cellArea = Math.max(ANCHOR_AREA, (width * height) / MAX_ANCHORS);
  const rows = Math.ceil(height / Math.ceil((width * height) / BAND_PIXELS));
  const anchors: Point[] = [];
  for (let y = 0; y < height; y += rows) {
    // No anchor is near the edge of a band, so bands overlap.
    const band = heap.region(image, { x: 0, y, width, height: Math.min(rows + PATCH_SIDE + 2, height - y) });
    const corners = anchorsOf(heap, band, (width * band.height) / cellArea);
    for (let at = 0; at < corners.length; at += 4)
      anchors.push(project(toSource, corners[at], corners[at + 1] + y));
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
