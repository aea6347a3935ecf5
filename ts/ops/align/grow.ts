// Grows a seed over the whole overlap. Only patches near those that already agree are added, because a matrix is
// too vague further off to tell one row of a form from the next. The model widens as the patches come to fix it.
// Stewart, Tsai and Roysam, "The dual-bootstrap iterative closest point algorithm with application to retinal
// image registration", IEEE Transactions on Medical Imaging 2003.
import type { Heap } from '../../backends/wasm/heap';
import type { Matrix, Point } from '../../base/matrix';
import type { Steps } from '../../base/tasks';
import { PATCH_SIDE } from '../registration/wasm';
import { MODELS, type TransformKind } from '../geometry/fit/models';
import { mahalanobis, scatterOfPoints } from '../geometry/fit/scatter';
import type { LevelPair } from '../registration/patches';
import { refit } from '../registration/refit';
import { matchBlur, overlapOf, pairLevels, placePatches, sampleOf, zoomAt } from './patches';
import { pixelSize, type Pictures } from './picture';
import type { Seed } from './seeds';
import { TUNING } from './tuning';

export interface Growth {
  matrix: Matrix;
  share: number;
  /** Evenly spaced corners of the template. */
  anchors: Point[];
  levels: LevelPair;
  /** Whether the template had to be blurred to match the scene. */
  isSoftened: boolean;
  /** How often the scene's level has been halved. */
  octave: number;
  zoom: number;
}

/** Each `coarser` level bears twice the blur, noise and parallax. */
export function* grow(
  heap: Heap,
  pictures: Pictures,
  seed: Seed,
  widest: TransformKind,
  coarser: number,
): Steps<Growth | undefined> {
  const { x, y } = scatterOfPoints(seed.points);
  const zoom = zoomAt(seed.matrix, [x, y]);
  const { side } = overlapOf(pictures, seed.matrix);
  const finest = pictures.scene.pyramid.findIndex(
    (level, i) => side * zoom < TUNING.workingSize * pixelSize(level) && pairLevels(pictures, zoom, i),
  );
  const octave = finest + coarser;
  const sharp = finest >= 0 && pairLevels(pictures, zoom, octave);
  if (!sharp) return undefined;
  let levels = sharp;

  const halfPatch = ((PATCH_SIDE / 2) * pixelSize(levels.imageLevel)) / zoom;
  const spacing = Math.max(halfPatch, side / Math.sqrt(TUNING.patches.all));
  const taken = new Set<number>();
  const anchors = (yield* pictures.template.anchorsIn(levels.templateLevel)).filter((anchor) => {
    const cell = cellOf(anchor, spacing);
    return !taken.has(cell) && taken.add(cell);
  });
  const kinds = Object.values(MODELS).filter(({ size }) => size <= widest.size);

  let count = 0;
  const nextAnchors = (points: Point[], reach: number): Point[] => {
    const distance = mahalanobis(scatterOfPoints(points), halfPatch);
    const nearest = anchors
      .map((anchor) => ({ anchor, far: distance(anchor[0], anchor[1]) }))
      .sort((a, b) => a.far - b.far);
    // Taking some more in any case bridges blank paper.
    count = Math.max(nearest.filter(({ far }) => far < reach).length, Math.ceil(1.3 * count) + 10);
    return sampleOf(nearest.slice(0, count), TUNING.patches.step).map(({ anchor }) => anchor);
  };
  // Once the growth has reached every anchor, a last round fits the widest kind to all of them. A flat form has
  // no parallax, so if few agree there, the fit has gone astray. It is repeated for as long as more come to agree.
  let [isLastRound, mostAgreeing] = [false, 0];
  const { fit, isFinal } = yield* refit(heap, seed.matrix, {
    settings: TUNING.refit,
    place(matrix, _, last) {
      isLastRound = !!last && count >= anchors.length;
      if (isLastRound) return { levels, patches: placePatches(levels, matrix, anchors), kinds: [widest] };
      const points = last?.agreeing.map(({ anchor }) => anchor) ?? seed.points;
      const tried = nextAnchors(points, TUNING.reach[last ? 'later' : 'first']);
      if (!last) levels = matchBlur(heap, pictures, levels, matrix, tried);
      return { levels, patches: placePatches(levels, matrix, tried), kinds };
    },
    accepts: ({ share }, round) => round > 0 || share >= TUNING.minFirstShare,
    isFinal({ agreeing, share }) {
      if (!isLastRound) return false;
      const hasGained = agreeing.length > mostAgreeing;
      mostAgreeing = agreeing.length;
      return !hasGained || share > TUNING.flatShare || pictures.template.paper.bareShare === 0;
    },
  });
  if (!isFinal) return undefined;
  const isSoftened = levels.templateLevel !== sharp.templateLevel;
  return { matrix: fit.matrix, share: fit.share, anchors, levels, octave, zoom, isSoftened };
}

/** The matrix, refitted on ever finer levels for as long as they show the same detail. */
export function* polish(heap: Heap, pictures: Pictures, growth: Growth, kind: TransformKind): Steps<Matrix> {
  const { anchors, octave, zoom } = growth;
  if (octave === 0) return growth.matrix;
  const { fit } = yield* refit(heap, growth.matrix, {
    settings: TUNING.refit,
    place(matrix, round) {
      const sharp = pairLevels(pictures, zoom, octave - 1 - round);
      const levels = sharp && matchBlur(heap, pictures, sharp, matrix, anchors);
      return levels && { levels, patches: placePatches(levels, matrix, anchors), kinds: [kind] };
    },
    accepts: ({ share }, _, last) => share >= TUNING.flatShare * (last ?? growth).share,
    isFinal: (_, round) => round === octave - 1,
  });
  return (fit ?? growth).matrix;
}

/** A number for the square of this side in which a point lies. */
export function cellOf([x, y]: Point, side: number): number {
  return Math.floor(x / side) * 2 ** 16 + Math.floor(y / side);
}
