// Turns a rough homography into an exact one, or refutes it, by finding patches of the reference picture itself in
// the frame. No earlier frame has a part in the result, so errors cannot build up. The patches are warped and searched
// for from coarse to fine, as in Wagner, Reitmayr, Mulloni, Drummond and Schmalstieg, "Real-Time Detection and Tracking
// for Augmented Reality on Mobile Phones", IEEE TVCG 2010.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { compose, depth, invert, project, type Matrix, type Point } from '../../base/matrix';
import { finish } from '../../base/tasks';
import type { Corners } from '../fast/corners';
import { MODELS } from '../geometry/fit/models';
import type { MapError } from '../geometry/planar-pose';
import { areaIn, type PyramidLevel } from '../image/levels';
import { anchorsOf, choosePatches } from './anchors';
import { refit, type PatchFit, type RefitSettings, type Round } from './refit';

const SETTINGS: RefitSettings = { minCorrelation: 0.75, threshold: 1, maxSamples: 30 };
// The reference is found when this many patches agree, and this share of those in view.
const MIN_AGREEING = 10;
const MIN_SHARE = 0.25;
// With this share, no coarser level is tried.
const SURE_SHARE = 0.45;
// A homography has settled when a round moves its patches by less than this many pixels, on average.
const SETTLED = 1;
const MAX_ROUNDS = 4;
// Levels are paired so that a pixel of the one covers at most this many of the other, along a side.
const MAX_MISMATCH = 1.7;

/** The picture that is looked for. */
export interface Reference<Image = HeapImage> {
  pyramid: PyramidLevel<Image>[];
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
  /** Of the homography, if more than the patches had a part in it. */
  error?: MapError;
}

/** `pyramid` is the frame's, and `guess` maps the reference's source to the frame's. */
export function alignByPatches(
  heap: Heap,
  reference: Reference,
  pyramid: PyramidLevel[],
  guess: Matrix,
): Registration | undefined {
  const converge = (level: PyramidLevel, start: Matrix): PatchFit | undefined => {
    const { fit, isFinal } = finish(
      refit(heap, start, {
        settings: SETTINGS,
        place: (homography) => placePatches(heap, reference, level, homography),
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

function isSettled({ agreeing }: PatchFit): boolean {
  const moved = agreeing.reduce((sum, { shift }) => sum + Math.abs(shift[0]) + Math.abs(shift[1]), 0);
  return moved < SETTLED * agreeing.length;
}

/** Pixels of the frame's level for each of the reference's, at the reference's centre. */
function zoomOf(from: PyramidLevel, to: PyramidLevel, homography: Matrix): number {
  return Math.sqrt(areaIn(to, from, homography) / (from.image.width * from.image.height));
}

function placePatches(
  heap: Heap,
  reference: Reference,
  imageLevel: PyramidLevel,
  homography: Matrix,
): Round | undefined {
  const octave = reference.pyramid.findIndex(
    (level) => zoomOf(level, imageLevel, homography) * MAX_MISMATCH >= 1,
  );
  if (octave < 0) return undefined;
  const templateLevel = reference.pyramid[octave];
  const anchors = (reference.anchors[octave] ??= anchorsOf(heap, templateLevel.image));
  const forward = compose(invert(imageLevel.toSource), homography, templateLevel.toSource);
  const area = areaIn(imageLevel, templateLevel, homography);
  return {
    levels: { templateLevel, imageLevel },
    patches: choosePatches(heap, anchors, forward, area, imageLevel.image),
    kinds: [MODELS.homography],
  };
}

function registrationOf({ matrix, pairs, estimate }: PatchFit, { toSource }: PyramidLevel): Registration {
  let squares = 0;
  for (const i of estimate.inliers) {
    const shown = project(estimate.matrix, pairs[4 * i], pairs[4 * i + 1]);
    squares += (shown[0] - pairs[4 * i + 2]) ** 2 + (shown[1] - pairs[4 * i + 3]) ** 2;
  }
  return {
    // The homography's eight parameters have absorbed eight of the errors.
    noise: toSource[0] * Math.sqrt(squares / (2 * estimate.inliers.length - 8)),
    homography: matrix,
    points: estimate.inliers.map((i) => [pairs[4 * i], pairs[4 * i + 1]]),
  };
}
