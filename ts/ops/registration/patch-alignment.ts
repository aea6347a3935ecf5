// Turns a rough homography into an exact one, or refutes it, by finding patches of the reference picture itself in
// the frame. No earlier frame has a part in the result, so errors cannot build up. The patches are warped and searched
// for from coarse to fine, as in Wagner, Reitmayr, Mulloni, Drummond and Schmalstieg, "Real-Time Detection and Tracking
// for Augmented Reality on Mobile Phones", IEEE TVCG 2010.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { compose, depth, determinant, invert, project, type Matrix, type Point } from '../../base/matrix';
import { alignPatches, PATCH_SIDE, TRACK_LENGTH } from '../flow/wasm';
import { estimate } from '../geometry/fit/estimate';
import { MODELS } from '../geometry/fit/models';
import { anchorsOf, choosePatches } from './anchors';
import { areaIn, type Layer } from '../image/levels';

const MIN_CORRELATION = 0.75;
// The reference is seen when this many patches agree, and this share of those in view.
const MIN_AGREEING = 10;
const MIN_SHARE = 0.25;
// With this share, no coarser layer is tried.
const SURE_SHARE = 0.45;
// A homography has settled when a pass moves its patches by less than this many pixels, on average.
const SETTLED = 1;
const MAX_PASSES = 4;
// Layers are paired so that a pixel of the one covers at most this many of the other, along a side.
const MAX_MISMATCH = 1.7;

/** The picture that is looked for. */
export interface Reference<Image = HeapImage> {
  layers: Layer<Image>[];
  /** In its source, clockwise from the top left. */
  corners: Point[];
  /** The best corners of each layer, strongest first. It may start empty, and is filled as layers are needed. */
  anchors: Point[][];
}

export interface Alignment {
  /** From the reference's source to the frame's. */
  homography: Matrix;
  /** The centres of the patches that agree with it, in the reference's source. */
  points: Point[];
  /** The standard deviation of a patch's place along each axis, in the frame's source. */
  noise: number;
  /** Of the homography, if more than the patches had a part in it. */
  error?: MapError;
}

/** An error that follows a homography, as a map of the frame onto itself. */
export interface MapError {
  /** From the frame to the coordinates in which that map is given. */
  toLocal: Matrix;
  /** Of its first eight entries. */
  covariance: number[][];
}

interface Pass extends Alignment {
  /** Of the patches in view, the share that agree; 0 when they are too few. */
  share: number;
  isSettled: boolean;
}

/** `layers` are the frame's, and `guess` maps the reference's source to the frame's. */
export function alignByPatches(
  heap: Heap,
  reference: Reference,
  layers: Layer[],
  guess: Matrix,
): Alignment | undefined {
  const converge = (layer: Layer, homography: Matrix, passes: number): Pass | undefined => {
    const pass = alignOnce(heap, reference, layer, homography);
    if (!pass || passes === 1 || (pass.isSettled && pass.share > 0)) return pass;
    return converge(layer, pass.homography, passes - 1);
  };
  // Where the frame shows the reference enlarged, its finest layers have nothing to add.
  const isEnlarged = (layer: Layer): boolean => zoomOf(reference.layers[0], layer, guess) > 2 * MAX_MISMATCH;
  const useful = layers.filter((layer) => !isEnlarged(layer)).slice(0, 3);

  // Each coarser layer reaches twice as far, and bears twice the blur and noise. What it finds is passed down.
  let best: Pass | undefined;
  for (let first = 0; first < useful.length; first++) {
    let homography: Matrix | undefined = guess;
    for (let level = first; level >= 0 && homography; level--) {
      const pass = converge(useful[level], homography, MAX_PASSES);
      if (pass && Math.min(pass.share, SURE_SHARE) >= Math.min(best?.share ?? MIN_SHARE, SURE_SHARE))
        best = pass;
      homography = pass?.homography;
    }
    if (best && best.share >= SURE_SHARE) break;
  }
  return best;
}

/** Pixels of the frame's layer for each of the reference's, at the reference's centre. */
function zoomOf(from: Layer, to: Layer, homography: Matrix): number {
  return Math.sqrt(areaIn(to, from, homography) / (from.image.width * from.image.height));
}

function alignOnce(heap: Heap, reference: Reference, layer: Layer, homography: Matrix): Pass | undefined {
  const level = reference.layers.findIndex(
    (candidate) => zoomOf(candidate, layer, homography) * MAX_MISMATCH >= 1,
  );
  if (level < 0) return undefined;
  const drawn = reference.layers[level];
  const anchors = (reference.anchors[level] ??= anchorsOf(heap, drawn.image));
  const forward = compose(invert(layer.toSource), homography, drawn.toSource);
  const back = invert(forward);
  const area = areaIn(layer, drawn, homography);
  const tracks = alignPatches(
    heap,
    drawn.image,
    layer.image,
    back,
    choosePatches(anchors, forward, area, layer.image),
  );

  const [toReference, centre] = [compose(drawn.toSource, back), (PATCH_SIDE - 1) / 2];
  const pairs: number[] = [];
  const moves: number[] = [];
  let usable = 0;
  for (let at = 0; at < tracks.length; at += TRACK_LENGTH) {
    if (!Number.isNaN(tracks[at + 4])) usable++;
    if (!(tracks[at + 4] <= 1 - MIN_CORRELATION)) continue;
    const point = project(toReference, tracks[at] + centre, tracks[at + 1] + centre);
    pairs.push(point[0], point[1], tracks[at + 2] + centre, tracks[at + 3] + centre);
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
  // A camera sees neither the back of the reference nor anything behind itself.
  if (!(determinant(matrix) > 0 && reference.corners.every((corner) => depth(matrix, ...corner) > 0)))
    return undefined;
  let squares = 0;
  for (const i of inliers) {
    const shown = project(matrix, pairs[4 * i], pairs[4 * i + 1]);
    squares += (shown[0] - pairs[4 * i + 2]) ** 2 + (shown[1] - pairs[4 * i + 3]) ** 2;
  }
  return {
    // The homography's eight parameters have absorbed eight of the errors.
    noise: layer.toSource[0] * Math.sqrt(squares / (2 * inliers.length - 8)),
    homography: compose(layer.toSource, matrix),
    points: inliers.map((i) => [pairs[4 * i], pairs[4 * i + 1]]),
    share: inliers.length < MIN_AGREEING ? 0 : inliers.length / usable,
    isSettled: inliers.reduce((sum, i) => sum + moves[i], 0) < SETTLED * inliers.length,
  };
}
