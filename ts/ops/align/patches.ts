// Finds patches of the template in the scene, near where a matrix puts them, and fits a better matrix to them.
import type { Heap } from '../../backends/wasm/heap';
import { compose, depth, determinant, invert, project, type Matrix, type Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { alignPatches, PATCH_SIDE, TRACK_LENGTH } from '../flow/wasm';
import type { Layer } from '../image/levels';
import { estimate } from '../geometry/fit/estimate';
import type { Model } from '../geometry/fit/models';
import { pixelSize, type Pictures } from './picture';
import type { Seed } from './seeds';

export const MIN_CORRELATION = 0.7;
// Different words can correlate almost this well, so only patches above it are taken on trust.
export const TRUSTED_CORRELATION = 0.88;
// Patches that correlate this well are not held back by blur or noise.
export const SHARP_CORRELATION = 0.95;
// Blur is judged on this many patches, in this many layers. A coarser one must cut the error to this share.
const BLUR_PATCHES = 60;
const BLUR_LAYERS = 3;
const BLUR_GAIN = 0.75;
// In pixels of the scene's layer.
const THRESHOLD = 1.5;
const MAX_SLIP = 0.5;
// A pixel of either layer covers at most this many of the other's, along a side.
const MAX_SHRINKING = 1.7;
const MAX_ENLARGING = 2;
// The overlap is sampled on a grid of this side over the template.
const GRID = 40;

/** A layer of the template, and one of the scene that shows it at about that size. */
export interface LayerPair {
  drawn: Layer;
  seen: Layer;
}

export interface Patch {
  /** In the template's source. */
  anchor: Point;
  /** Its top left pixel in the scene's layer, where the matrix puts it. */
  corner: Point;
  /** How far from there it was found. */
  shift: Point;
  correlation: number;
}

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

/** Nothing if the scene has no such level, or the template has no layer of about that size. */
export function pairLayers(
  { template, scene }: Pictures,
  zoom: number,
  level: number,
): LayerPair | undefined {
  const seen = scene.layers[level];
  const zoomOf = (layer: Layer): number => (zoom * pixelSize(layer)) / pixelSize(seen);
  const drawn = seen && template.layers.find((layer) => zoomOf(layer) * MAX_SHRINKING >= 1);
  return drawn && zoomOf(drawn) <= MAX_ENLARGING ? { drawn, seen } : undefined;
}

/**
 * A sharp template does not correlate with a blurred scene. This swaps its layer for a coarser one, which is enlarged
 * and so blurred, if the best of these patches then correlate better.
 */
export function matchBlur(
  heap: Heap,
  { template }: Pictures,
  { drawn, seen }: LayerPair,
  matrix: Matrix,
  anchors: Point[],
): LayerPair {
  const step = Math.ceil(anchors.length / BLUR_PATCHES);
  const sample = anchors.filter((_, i) => i % step === 0);
  const first = template.layers.indexOf(drawn);
  let [best, leastError] = [{ drawn, seen }, Infinity];
  for (const layer of template.layers.slice(first, first + BLUR_LAYERS)) {
    const errors = findPatches(heap, { drawn: layer, seen }, matrix, sample)
      .map(({ correlation }) => 1 - correlation)
      .sort((a, b) => a - b);
    const error = errors[errors.length >> 2];
    if (error < BLUR_GAIN * leastError) [best, leastError] = [{ drawn: layer, seen }, error];
    if (leastError < 1 - SHARP_CORRELATION) break;
  }
  return best;
}

/** Where `forward` puts a point, if that is further than `margin` inside an image. */
function landing(forward: Matrix, [x, y]: Point, { width, height }: Size, margin: number): Point | undefined {
  const point = project(forward, x, y);
  const inset = Math.min(point[0], point[1], width - 1 - point[0], height - 1 - point[1]);
  return inset > margin && depth(forward, x, y) > 0 ? point : undefined;
}

export function overlapOf({ template, scene }: Pictures, matrix: Matrix): Overlap {
  const [{ image, toSource }, seen] = [template.layers[0], scene.layers[0]];
  const forward = compose(invert(seen.toSource), matrix);
  const samples: Point[] = [];
  for (let row = 0.5; row < GRID; row++) {
    for (let column = 0.5; column < GRID; column++) {
      const point = project(toSource, (column * image.width) / GRID, (row * image.height) / GRID);
      if (landing(forward, point, seen.image, 0)) samples.push(point);
    }
  }
  return {
    samples,
    side: Math.sqrt(samples.length * image.width * image.height * determinant(toSource)) / GRID,
  };
}

/** Leaves out the patches that are out of view, and those on a straight edge, which could slide. */
export function findPatches(heap: Heap, layers: LayerPair, matrix: Matrix, anchors: Point[]): Patch[] {
  const { seen } = layers;
  const forward = compose(invert(seen.toSource), matrix);
  const patches: Patch[] = [];
  for (const anchor of anchors) {
    const centre = landing(forward, anchor, seen.image, PATCH_SIDE / 2 + 2);
    const corner = centre?.map((value) => Math.round(value) - PATCH_SIDE / 2) as Point | undefined;
    if (corner) patches.push({ anchor, corner, shift: corner, correlation: 0 });
  }
  return trackPatches(heap, layers, matrix, patches);
}

/** Fills in each patch's `shift` and `correlation`. The search starts at the pixel that its `shift` holds till then. */
export function trackPatches(
  heap: Heap,
  { drawn, seen }: LayerPair,
  matrix: Matrix,
  patches: Patch[],
): Patch[] {
  const starts = new Float32Array(TRACK_LENGTH * patches.length);
  patches.forEach(({ corner, shift }, i) => starts.set([...corner, ...shift], TRACK_LENGTH * i));
  const back = invert(compose(invert(seen.toSource), matrix, drawn.toSource));
  const tracks = alignPatches(heap, drawn.image, seen.image, back, starts);
  return patches.filter((patch, i) => {
    const at = TRACK_LENGTH * i;
    patch.shift = [tracks[at + 2] - tracks[at], tracks[at + 3] - tracks[at + 1]];
    patch.correlation = 1 - tracks[at + 4];
    return !Number.isNaN(patch.correlation);
  });
}

/** In pixels of the scene's layer. */
export function squaredGap({ corner: a }: Patch, { corner: b }: Patch): number {
  return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2;
}

/** Whether two patches were found at one shift. Different words that happen to look alike do so at any shift. */
export function moveTogether({ shift: a }: Patch, { shift: b }: Patch): boolean {
  return Math.hypot(a[0] - b[0], a[1] - b[1]) < MAX_SLIP;
}

/** `matrix` refitted as the first of `models` that the patches fix, and the share of them that agree with it. */
export function refit(
  heap: Heap,
  layers: LayerPair,
  matrix: Matrix,
  anchors: Point[],
  models: Model[],
): (Seed & { share: number }) | undefined {
  const patches = findPatches(heap, layers, matrix, anchors);
  const alike = patches.filter(({ correlation }) => correlation > MIN_CORRELATION);
  const back = compose(invert(matrix), layers.seen.toSource);
  const pairs = new Float64Array(4 * alike.length);
  alike.forEach(({ corner, shift }, i) => {
    const [x, y] = corner.map((value) => value + (PATCH_SIDE - 1) / 2);
    pairs.set([...project(back, x, y), x + shift[0], y + shift[1]], 4 * i);
  });
  for (const model of models) {
    const found = estimate(heap, pairs, {
      model,
      threshold: THRESHOLD,
      minInliers: model.size + 3,
      maxSamples: 60,
    });
    if (!found || !(determinant(found.matrix) > 0)) continue;
    return {
      matrix: compose(layers.seen.toSource, found.matrix),
      points: found.inliers.map((i) => alike[i].anchor),
      share: found.inliers.length / patches.length,
    };
  }
  return undefined;
}
