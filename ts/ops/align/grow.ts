// Grows a seed over the whole overlap. Only patches near those that already agree are added, because a matrix is
// too vague further off to tell one row of a form from the next. The model widens as the patches come to fix it.
// Stewart, Tsai and Roysam, "The dual-bootstrap iterative closest point algorithm with application to retinal
// image registration", IEEE Transactions on Medical Imaging 2003.
import type { Heap } from '../../backends/wasm/heap';
import type { Matrix, Point } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { PATCH_SIDE } from '../flow/wasm';
import { MODELS, type Model } from '../geometry/fit/models';
import { mahalanobis, scatterOfPoints } from '../geometry/fit/scatter';
import { matchBlur, overlapOf, pairLayers, refit, zoomAt, type LayerPair } from './patches';
import { pixelSize, type Pictures } from './picture';
import type { Seed } from './seeds';

// The work is done on the finest layer in which the root of the overlap's area is under this many pixels.
const WORKING_SIZE = 900;
// The overlap gets at most about this many patches, and a step of the growth tries no more than the second.
const PATCHES = 1200;
const STEP_PATCHES = 250;
// In standard deviations of the agreeing points: what the first step takes in, and each later one.
const FIRST_REACH = 2.2;
const REACH = 3.2;
// A seed is dropped unless this share of the patches around it agree.
const MIN_FIRST_SHARE = 0.25;
// A finer layer is used while it keeps this much of the share that agrees.
const MIN_KEPT = 0.6;

export interface Growth {
  matrix: Matrix;
  share: number;
  /** Evenly spaced corners of the template. */
  anchors: Point[];
  layers: LayerPair;
  /** Whether the template had to be blurred to match the scene. */
  isSoftened: boolean;
  level: number;
  zoom: number;
}

/** Each `coarser` level bears twice the blur, noise and parallax. */
export function* grow(
  heap: Heap,
  pictures: Pictures,
  seed: Seed,
  widest: Model,
  coarser: number,
): Steps<Growth | undefined> {
  const { x, y } = scatterOfPoints(seed.points);
  const zoom = zoomAt(seed.matrix, [x, y]);
  const { side } = overlapOf(pictures, seed.matrix);
  const finest = pictures.scene.layers.findIndex(
    (layer, i) => side * zoom < WORKING_SIZE * pixelSize(layer) && pairLayers(pictures, zoom, i),
  );
  const level = finest + coarser;
  const sharp = finest >= 0 && pairLayers(pictures, zoom, level);
  if (!sharp) return undefined;
  let layers = sharp;

  const halfPatch = ((PATCH_SIDE / 2) * pixelSize(layers.seen)) / zoom;
  const spacing = Math.max(halfPatch, side / Math.sqrt(PATCHES));
  const taken = new Set<number>();
  const anchors = (yield* pictures.template.anchorsIn(layers.drawn)).filter((anchor) => {
    const cell = cellOf(anchor, spacing);
    return !taken.has(cell) && taken.add(cell);
  });
  const models = Object.values(MODELS).filter(({ size }) => size <= widest.size);

  for (let { matrix, points } = seed, count = 0; ;) {
    yield;
    const distance = mahalanobis(scatterOfPoints(points), halfPatch);
    const nearest = anchors
      .map((anchor) => ({ anchor, far: distance(anchor[0], anchor[1]) }))
      .sort((a, b) => a.far - b.far);
    const isFirst = count === 0;
    const inReach = nearest.filter(({ far }) => far < (isFirst ? FIRST_REACH : REACH)).length;
    // Taking some more in any case bridges blank paper.
    count = Math.max(inReach, Math.ceil(1.3 * count) + 10);
    const step = Math.max(1, count / STEP_PATCHES);
    const tried = nearest.filter((_, i) => i < count && i % step < 1).map(({ anchor }) => anchor);
    if (isFirst) layers = matchBlur(heap, pictures, layers, matrix, tried);
    const fit = refit(heap, layers, matrix, tried, models);
    if (!fit || (isFirst && fit.share < MIN_FIRST_SHARE)) return undefined;
    if (count >= anchors.length) {
      yield;
      const last = refit(heap, layers, fit.matrix, anchors, [widest]);
      return last && { ...last, anchors, layers, level, zoom, isSoftened: layers.drawn !== sharp.drawn };
    }
    ({ matrix, points } = fit);
  }
}

/** The matrix, refitted on ever finer layers for as long as they show the same detail. */
export function* polish(heap: Heap, pictures: Pictures, growth: Growth, model: Model): Steps<Matrix> {
  let { matrix, share } = growth;
  for (let level = growth.level - 1; level >= 0; level--) {
    yield;
    const sharp = pairLayers(pictures, growth.zoom, level);
    const layers = sharp && matchBlur(heap, pictures, sharp, matrix, growth.anchors);
    const fit = layers && refit(heap, layers, matrix, growth.anchors, [model]);
    if (!fit || fit.share < MIN_KEPT * share) break;
    ({ matrix, share } = fit);
  }
  return matrix;
}

/** A number for the square of this side in which a point lies. */
export function cellOf([x, y]: Point, side: number): number {
  return Math.floor(x / side) * 2 ** 16 + Math.floor(y / side);
}
