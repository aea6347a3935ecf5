// Where `align` places patches of the template in the scene, and in which levels of the two.
import type { Heap } from '../../backends/wasm/heap';
import { compose, depth, determinant, invert, project, type Matrix, type Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import type { PyramidLevel } from '../image/levels';
import { findPatches, patchAt, type LevelPair, type Patch } from '../registration/patches';
import { PATCH_SIDE } from '../registration/wasm';
import { pixelSize, type Pictures } from './picture';
import { TUNING } from './tuning';

// A template is tried at its own level and at coarser ones, so many in all.
const BLUR_LEVELS = 3;
// The overlap is sampled on a grid of this side over the template.
const GRID = 40;

/** The part of the template that the scene shows. Both fields are in the template's source. */
export interface Overlap {
  samples: Point[];
  /** The root of its area. */
  side: number;
}

/** Pixels of the scene's source for each of the template's. It is NaN where the map mirrors. */
export function zoomAt(matrix: Matrix, point: Point): number {
  return Math.sqrt(determinant(matrix) / depth(matrix, ...point) ** 3);
}

/** Nothing if the scene has no such level, or the template has no level of about that size. */
export function pairLevels(
  { template, scene }: Pictures,
  zoom: number,
  octave: number,
): LevelPair | undefined {
  const imageLevel = scene.pyramid[octave];
  const zoomOf = (level: PyramidLevel): number => (zoom * pixelSize(level)) / pixelSize(imageLevel);
  const templateLevel =
    imageLevel && template.pyramid.find((level) => zoomOf(level) * TUNING.maxShrinking >= 1);
  return templateLevel && zoomOf(templateLevel) <= TUNING.maxEnlarging
    ? { templateLevel, imageLevel }
    : undefined;
}

/**
 * A sharp template does not correlate with a blurred scene. This swaps its level for a coarser one, which is enlarged
 * and so blurred, if the best of these patches then correlate better.
 */
export function matchBlur(
  heap: Heap,
  { template }: Pictures,
  { templateLevel, imageLevel }: LevelPair,
  matrix: Matrix,
  anchors: Point[],
): LevelPair {
  const sample = sampleOf(anchors, TUNING.patches.sample);
  const first = template.pyramid.indexOf(templateLevel);
  let [best, leastError] = [{ templateLevel, imageLevel }, Infinity];
  for (const level of template.pyramid.slice(first, first + BLUR_LEVELS)) {
    const levels = { templateLevel: level, imageLevel };
    const errors = findPatches(heap, levels, matrix, placePatches(levels, matrix, sample))
      .map(({ correlation }) => 1 - correlation)
      .sort((a, b) => a - b);
    const error = errors[errors.length >> 2];
    if (error < TUNING.blurGain * leastError) [best, leastError] = [levels, error];
    if (leastError < 1 - TUNING.correlation.sharp) break;
  }
  return best;
}

/** Where `forward` puts a point, if that is further than `margin` inside an image. */
export function landing(
  forward: Matrix,
  [x, y]: Point,
  { width, height }: Size,
  margin: number,
): Point | undefined {
  const point = project(forward, x, y);
  const inset = Math.min(point[0], point[1], width - 1 - point[0], height - 1 - point[1]);
  return inset > margin && depth(forward, x, y) > 0 ? point : undefined;
}

export function overlapOf({ template, scene }: Pictures, matrix: Matrix): Overlap {
  const [{ image, toSource }, imageLevel] = [template.pyramid[0], scene.pyramid[0]];
  const forward = compose(invert(imageLevel.toSource), matrix);
  const samples: Point[] = [];
  for (let row = 0.5; row < GRID; row++) {
    for (let column = 0.5; column < GRID; column++) {
      const point = project(toSource, (column * image.width) / GRID, (row * image.height) / GRID);
      if (landing(forward, point, imageLevel.image, 0)) samples.push(point);
    }
  }
  return {
    samples,
    side: Math.sqrt(samples.length * image.width * image.height * determinant(toSource)) / GRID,
  };
}

/** A patch around each anchor that is in view. The anchors are in the template's source. */
export function placePatches({ imageLevel }: LevelPair, matrix: Matrix, anchors: Point[]): Patch[] {
  const forward = compose(invert(imageLevel.toSource), matrix);
  const patches: Patch[] = [];
  for (const anchor of anchors) {
    const centre = landing(forward, anchor, imageLevel.image, PATCH_SIDE / 2 + 2);
    if (!centre) continue;
    patches.push(
      patchAt(anchor, Math.round(centre[0]) - PATCH_SIDE / 2, Math.round(centre[1]) - PATCH_SIDE / 2),
    );
  }
  return patches;
}

/** At most about `count` of the items, evenly spread. */
export function sampleOf<Item>(items: Item[], count: number): Item[] {
  const step = Math.max(1, items.length / count);
  return items.filter((_, i) => i % step < 1);
}
