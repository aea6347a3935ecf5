// Turns a rough homography into an exact one, or refutes it, by finding patches of the reference picture itself in
// the frame. No earlier frame has a part in the result, so errors cannot build up. The patches are warped and searched
// for from coarse to fine, as in Wagner, Reitmayr, Mulloni, Drummond and Schmalstieg, "Real-Time Detection and Tracking
// for Augmented Reality on Mobile Phones", IEEE TVCG 2010.
import type { Heap } from '../../backends/wasm/heap';
import { compose, depth, invert, type Matrix, type Point } from '../../base/matrix';
import type { GrayImage } from '../../base/pixels';
import { finish } from '../../base/tasks';
import type { Corners } from '../fast/corners';
import { agreeing as agreeingPairs } from '../geometry/fit/estimate';
import { MODELS } from '../geometry/fit/models';
import { areaIn, type PyramidLevel } from '../image/levels';
import { anchorsOf } from './anchors';
import { patchAt, type Patch } from './patches';
import { refit, type PatchFit, type RefitSettings, type Round } from './refit';
import { firstInSquares } from './wasm';

export const PATCH_FIT: RefitSettings = { minCorrelation: 0.75, threshold: 1, maxSamples: 30, isEager: true };
// About this many patches are spread over the reference, but no closer together than the second number of pixels.
const PATCH_COUNT = 100;
const MIN_PATCH_SPACING = 6;
// The reference is found when this many patches agree, and this share of those in view.
const MIN_AGREEING = 10;
const MIN_SHARE = 0.25;
// With this share, no coarser level is tried.
const SURE_SHARE = 0.45;
const MAX_ROUNDS = 4;
// Levels are paired so that a pixel of the one covers at most this many of the other, along a side.
const MAX_MISMATCH = 1.7;

/** The picture that is looked for. */
export interface Reference {
  pyramid: PyramidLevel<GrayImage>[];
  /** In its source, clockwise from the top left. */
  corners: Point[];
  /** The best corners of each level, strongest first. It may start empty, and is filled as levels are needed. */
  anchors: Corners[];
}

export interface Registration {
  /** From the reference's source to the frame's. */
  homography: Matrix;
  /** The centres of the patches that agree with it, in the reference's source. */
  points: Point[];
  /** The standard deviation of a patch's place along each axis, in the frame's source. */
  noise: number;
}

/** `pyramid` is the frame's, and `guess` maps the reference's source to the frame's. */
export function alignByPatches(
  heap: Heap,
  reference: Reference,
  pyramid: PyramidLevel[],
  guess: Matrix,
): Registration | undefined {
  const inHeap: PyramidLevel[] = [];
  const placePatches = (imageLevel: PyramidLevel, homography: Matrix): Round | undefined => {
    const octave = reference.pyramid.findIndex(
      (level) => zoomOf(level, imageLevel, homography) * MAX_MISMATCH >= 1,
    );
    if (octave < 0) return undefined;
    const { image, toSource } = reference.pyramid[octave];
    const templateLevel = (inHeap[octave] ??= { image: heap.copyInImage(image), toSource });
    const anchors = (reference.anchors[octave] ??= anchorsOf(heap, templateLevel.image));
    const forward = compose(invert(imageLevel.toSource), homography, toSource);
    const { width, height } = imageLevel.image;
    const area = Math.min(width * height, areaIn(imageLevel, templateLevel, homography));
    const spacing = Math.max(MIN_PATCH_SPACING, Math.sqrt(area / PATCH_COUNT));
    const chosen = firstInSquares(heap, anchors, forward, imageLevel.image, spacing);
    const patches: Patch[] = [];
    for (let at = 0; at < chosen.length; at += 4)
      patches.push(patchAt([chosen[at], chosen[at + 1]], chosen[at + 2], chosen[at + 3]));
    return { levels: { templateLevel, imageLevel }, patches, kinds: [MODELS.homography] };
  };
  const converge = (level: PyramidLevel, start: Matrix): PatchFit | undefined => {
    const { fit, isFinal } = finish(
      refit(heap, start, {
        settings: PATCH_FIT,
        place: (homography) => placePatches(level, homography),
        // A camera sees nothing behind itself.
        accepts: ({ matrix }) => reference.corners.every((corner) => depth(matrix, ...corner) > 0),
        isFinal: (next, round) => round === MAX_ROUNDS - 1 || (shareOf(next) > 0 && isSettled(next)),
      }),
    );
    return isFinal ? fit : undefined;
  };
  // Where the frame shows the reference enlarged, its finest levels have nothing to add.
  const isEnlarged = (level: PyramidLevel): boolean =>
    zoomOf(reference.pyramid[0], level, guess) > 2 * MAX_MISMATCH;
  const useful = pyramid.filter((level) => !isEnlarged(level)).slice(0, 3);

  // Each coarser level reaches twice as far, and bears twice the blur and noise. What it finds is passed down.
  let best: Registration | undefined;
  let shareToBeat = MIN_SHARE;
  for (let first = 0; first < useful.length && shareToBeat < SURE_SHARE; first++) {
    let homography: Matrix | undefined = guess;
    for (let octave = first; octave >= 0 && homography; octave--) {
      const fit = converge(useful[octave], homography);
      if (fit && shareOf(fit) >= shareToBeat) {
        best = registrationOf(fit, useful[octave]);
        shareToBeat = Math.min(shareOf(fit), SURE_SHARE);
      }
      homography = fit?.matrix;
    }
  }
  return best;
}

/** Of the patches in view, the share that agree; 0 when they are too few. */
function shareOf({ agreeing, share }: PatchFit): number {
  return agreeing.length < MIN_AGREEING ? 0 : share;
}

/** Whether the round has moved its patches by less than they may be off, on average. */
function isSettled({ agreeing }: PatchFit): boolean {
  const moved = agreeing.reduce((sum, { shift }) => sum + Math.abs(shift[0]) + Math.abs(shift[1]), 0);
  return moved < PATCH_FIT.threshold * agreeing.length;
}

/** Pixels of the frame's level for each of the reference's, at the reference's centre. */
function zoomOf(from: PyramidLevel<GrayImage>, to: PyramidLevel, homography: Matrix): number {
  return Math.sqrt(areaIn(to, from, homography) / (from.image.width * from.image.height));
}

function registrationOf({ matrix, pairs, estimate }: PatchFit, { toSource }: PyramidLevel): Registration {
  const { noise, places } = agreeingPairs(estimate.matrix, pairs, PATCH_FIT.threshold);
  return {
    // The homography's eight parameters have absorbed eight of the errors.
    noise: toSource[0] * noise * Math.sqrt(places.length / (2 * places.length - 8)),
    homography: matrix,
    points: estimate.inliers.map((i) => [pairs[4 * i], pairs[4 * i + 1]]),
  };
}
