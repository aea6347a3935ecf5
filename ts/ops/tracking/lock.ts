// Turns a rough pose into an exact one, or refutes it, by finding patches of the target itself in the frame.
// No earlier frame has a part in the result, so errors cannot build up.
import type { Heap } from '../../backends/wasm/heap';
import { compose, depth, determinant, invert, project, type Matrix, type Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { alignPatches, PATCH_SIDE, TRACK_LENGTH, type Tracks } from '../flow/wasm';
import { estimate } from '../geometry/fit/estimate';
import { MODELS } from '../geometry/fit/models';
import type { Layer } from './layers';
import type { Target, TargetLayer } from './target';

const PATCH_COUNT = 100;
const MIN_PATCH_SPACING = 6;
const MIN_CORRELATION = 0.75;
// The target is seen when this many patches agree, and this share of those in view.
const MIN_AGREEING = 10;
const MIN_SHARE = 0.25;
// With this share, no coarser layer is tried.
const SURE_SHARE = 0.45;
// A pose has settled when a pass moves its patches by less than this many pixels, on average.
const SETTLED = 1;
const MAX_PASSES = 4;
// Layers are paired so that a pixel of the one covers at most this many of the other, along a side.
const MAX_MISMATCH = 1.7;

export interface Lock {
  /** From the target's source to the frame's. */
  pose: Matrix;
  /** The centres of the patches that agree with it, in the target's source. */
  points: Point[];
}

interface Pass extends Lock {
  /** Of the patches in view, the share that agree; 0 when they are too few. */
  share: number;
  isSettled: boolean;
}

export function lockOn(heap: Heap, target: Target, layers: Layer[], guess: Matrix): Lock | undefined {
  const converge = (layer: Layer, pose: Matrix, passes: number): Pass | undefined => {
    const pass = alignOnce(heap, target, layer, pose);
    if (!pass || passes === 1 || (pass.isSettled && pass.share > 0)) return pass;
    return converge(layer, pass.pose, passes - 1);
  };
  // Where the frame shows the target enlarged, its finest layers have nothing to add.
  const isEnlarged = (layer: Layer): boolean => zoomOf(target.layers[0], layer, guess) > 2 * MAX_MISMATCH;
  const useful = layers.filter((layer) => !isEnlarged(layer)).slice(0, 3);

  // Each coarser layer reaches twice as far, and bears twice the blur and noise. What it finds is passed down.
  let best: Pass | undefined;
  for (let first = 0; first < useful.length; first++) {
    let pose: Matrix | undefined = guess;
    for (let level = first; level >= 0 && pose; level--) {
      const pass = converge(useful[level], pose, MAX_PASSES);
      if (pass && Math.min(pass.share, SURE_SHARE) >= Math.min(best?.share ?? MIN_SHARE, SURE_SHARE))
        best = pass;
      pose = pass?.pose;
    }
    if (best && best.share >= SURE_SHARE) break;
  }
  return best;
}

/** Pixels of the frame's layer for each of the target's, at the target's centre. */
function zoomOf(from: Layer, to: Layer, pose: Matrix): number {
  const map = compose(invert(to.toSource), pose, from.toSource);
  return Math.sqrt(determinant(map) / depth(map, from.image.width / 2, from.image.height / 2) ** 3);
}

function alignOnce(heap: Heap, target: Target, layer: Layer, pose: Matrix): Pass | undefined {
  const drawn = target.layers.find((candidate) => zoomOf(candidate, layer, pose) * MAX_MISMATCH >= 1);
  if (!drawn) return undefined;
  const forward = compose(invert(layer.toSource), pose, drawn.toSource);
  const back = invert(forward);
  const patches = choosePatches(drawn, forward, zoomOf(drawn, layer, pose), layer.image);
  const tracks = heap.scope(() =>
    alignPatches(heap, heap.copyInImage(drawn.image), heap.copyInImage(layer.image), back, patches),
  );

  const [toTarget, centre] = [compose(drawn.toSource, back), (PATCH_SIDE - 1) / 2];
  const pairs: number[] = [];
  const moves: number[] = [];
  let usable = 0;
  for (let at = 0; at < tracks.length; at += TRACK_LENGTH) {
    if (!Number.isNaN(tracks[at + 4])) usable++;
    if (!(tracks[at + 4] <= 1 - MIN_CORRELATION)) continue;
    const [x, y] = project(toTarget, tracks[at] + centre, tracks[at + 1] + centre);
    pairs.push(x, y, tracks[at + 2] + centre, tracks[at + 3] + centre);
    moves.push(Math.abs(tracks[at + 2] - tracks[at]) + Math.abs(tracks[at + 3] - tracks[at + 1]));
  }
  const found = estimate(heap, new Float64Array(pairs), {
    model: MODELS.homography,
    threshold: 1,
    minInliers: 7,
    maxSamples: 30,
  });
  if (!found) return undefined;

  const { matrix, inliers } = found;
  // A camera sees neither the back of the target nor anything behind itself.
  if (!(determinant(matrix) > 0 && target.corners.every((corner) => depth(matrix, ...corner) > 0)))
    return undefined;
  return {
    pose: compose(layer.toSource, matrix),
    points: inliers.map((i) => [pairs[4 * i], pairs[4 * i + 1]]),
    share: inliers.length < MIN_AGREEING ? 0 : inliers.length / usable,
    isSettled: inliers.reduce((sum, i) => sum + moves[i], 0) < SETTLED * inliers.length,
  };
}

/** Around the strongest anchor in each cell of a grid over the frame. */
function choosePatches(
  { image, anchors }: TargetLayer,
  forward: Matrix,
  zoom: number,
  { width, height }: Size,
): Tracks {
  const area = Math.min(width * height, image.width * image.height * zoom ** 2);
  const side = Math.max(MIN_PATCH_SPACING, Math.sqrt(area / PATCH_COUNT));
  const taken = new Set<number>();
  const tracks: number[] = [];
  for (const anchor of anchors) {
    const point = project(forward, anchor[0], anchor[1]);
    const left = Math.round(point[0]) - PATCH_SIDE / 2;
    const top = Math.round(point[1]) - PATCH_SIDE / 2;
    const cell = Math.floor(top / side) * width + Math.floor(left / side);
    const isInside = left > 0 && top > 0 && left < width - PATCH_SIDE - 1 && top < height - PATCH_SIDE - 1;
    if (!isInside || taken.has(cell)) continue;
    taken.add(cell);
    tracks.push(left, top, left, top, 0);
  }
  return new Float32Array(tracks);
}
