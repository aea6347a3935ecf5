// Rough matrices from ORB matches. On a form most matches are wrong, so each is first judged by how many of its
// neighbours turn, scale and move as it does: the semi-local constraints of Schmid and Mohr, "Local grayvalue
// invariants for image retrieval", PAMI 1997.
import type { Heap } from '../../../backends/wasm/heap';
import { compose, determinant, project, scaling, type Matrix, type Point } from '../../../base/matrix';
import { resized } from '../../image/wasm';
import { matchDescriptors } from '../../orb/match';
import { findFeatures } from '../../orb/orb';
import type { Features } from '../../orb/types';
import { drawView } from '../../tracking/views';
import { estimate } from '../fit/estimate';
import { MODELS, type Model } from '../fit/models';
import type { Picture, Pictures } from './picture';

// Sizes are the root of a view's area, in pixels.
const VIEW_SIZE = 850;
const LARGE_VIEW_SIZE = 1400;
const TILTED_VIEW_SIZE = 700;
// ORB finds little in a picture smaller than this, so it is enlarged, to at most twice its size.
const SMALL_SIZE = 430;
// What a tilt of 55° leaves of a length.
const FORESHORTENING = 0.58;
const FEATURES_PER_SIZE = 3;
// These reach a zoom of about 5.
const LEVELS = 11;
const MATCHING = { ratio: 0.92, maxDistance: 75, crossCheck: true };
// In pixels of a view.
const NEIGHBOURHOOD = 100;
const THRESHOLD = 4;
const MAX_LOCAL_SEEDS = 5;

/** A matrix that may be right near its points, which are in the template's source. */
export interface Seed {
  matrix: Matrix;
  points: Point[];
}

export interface View extends Features {
  toSource: Matrix;
}

interface Match {
  from: Point;
  to: Point;
  /** The matches nearby that agree with it. */
  supporters: Match[];
  isUsed?: boolean;
}

/** Views of the template and the scene to match, the likeliest first. It yields nothing between costly steps. */
export function* viewPairs(
  heap: Heap,
  { template, scene }: Pictures,
  isForm: boolean,
): Generator<[View, View] | undefined> {
  const front = viewOf(heap, template, VIEW_SIZE);
  yield;
  const seen = viewOf(heap, scene, VIEW_SIZE);
  yield [front, seen];
  const { width, height } = scene.layers[0].image;
  if (width * height > 2 * VIEW_SIZE ** 2) {
    // The template may be small in the scene, and a form may have nothing of its own but small print.
    const close = isForm ? viewOf(heap, template, LARGE_VIEW_SIZE) : front;
    yield;
    yield [close, viewOf(heap, scene, LARGE_VIEW_SIZE)];
  }
  for (let angle = 0; angle < 3; angle += Math.PI / 4) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const tilt = [FORESHORTENING * cos, FORESHORTENING * sin, 0, -sin, cos, 0, 0, 0, 1];
    yield [viewOf(heap, template, TILTED_VIEW_SIZE, tilt), seen];
  }
}

function viewOf(heap: Heap, { layers, contrast }: Picture, wanted: number, tilt?: Matrix): View {
  const sizes = layers.map(({ image }) => Math.sqrt(image.width * image.height));
  const size = Math.min(wanted, Math.max(sizes[0], Math.min(2 * sizes[0], SMALL_SIZE)));
  const level = Math.max(0, sizes.filter((each) => each >= size).length - 1);
  const { image, toSource } = layers[level];
  const [width, height] = [image.width, image.height].map((side) => Math.ceil((side * size) / sizes[level]));
  const [scaleX, scaleY] = [image.width / width, image.height / height];
  const toScaled = compose(toSource, scaling(scaleX, scaleY, (scaleX - 1) / 2, (scaleY - 1) / 2));
  return heap.scope(() => {
    const scaled = resized(heap, image, { width, height });
    // Drawing is slower than resizing, but gives a small picture the margin that ORB needs.
    const drawn = (tilt || size <= SMALL_SIZE) && drawView(heap, heap.copyOutImage(scaled), size, tilt);
    const features = findFeatures(heap, drawn ? heap.copyInImage(drawn.view) : scaled, {
      maxFeatures: FEATURES_PER_SIZE * wanted,
      levels: LEVELS,
      threshold: Math.min(12, Math.max(3, contrast >> 4)),
      spread: true,
    });
    return { ...features, toSource: drawn ? compose(toScaled, drawn.toImage) : toScaled };
  });
}

/**
 * A homography of all the supported matches, and then affine maps around the best supported ones. It leaves out
 * the matches that `isSpent`, which is told how far off in the scene a match may be.
 */
export function* seedsOf(
  heap: Heap,
  [template, scene]: [View, View],
  isSpent: (from: Point, to: Point, tolerance: number) => boolean,
): Generator<Seed | undefined> {
  const threshold = THRESHOLD * Math.sqrt(determinant(scene.toSource));
  const fit = (matches: Match[], model: Model, minInliers: number, maxSamples: number): Seed | undefined => {
    const pairs = new Float64Array(matches.flatMap(({ from, to }) => [...from, ...to]));
    const found = estimate(heap, pairs, { model, threshold, minInliers, maxSamples });
    return found && { matrix: found.matrix, points: found.inliers.map((i) => matches[i].from) };
  };
  const isFresh = ({ from, to, isUsed }: Match): boolean => !isUsed && !isSpent(from, to, 2.5 * threshold);

  yield;
  const ranked = supportedMatches(heap, template, scene);
  yield fit(ranked.filter(isFresh), MODELS.homography, 15, 2000);
  let left = MAX_LOCAL_SEEDS;
  for (const match of ranked) {
    if (match.supporters.length < 3 || left === 0) return;
    if (!isFresh(match)) continue;
    left--;
    const group = [match, ...match.supporters];
    for (const member of group) member.isUsed = true;
    yield fit(group, MODELS.affine, 7, 100) ?? fit(group, MODELS.similarity, 4, 50);
  }
}

/** The matches with two supporters or more, the best supported first. */
function supportedMatches(heap: Heap, template: View, scene: View): Match[] {
  // In this direction, the ratio test drops the parts that repeat in the template.
  const { query, train, count } = matchDescriptors(heap, scene.descriptors, template.descriptors, MATCHING);
  const [[x, y, angle, size], [u, v, seenAngle, seenSize]] = [template, scene].map((view, side) =>
    [view.x, view.y, view.angle, view.size].map((list) =>
      Float32Array.from(side ? query : train, (i) => list[i]),
    ),
  );
  const turn = seenAngle.map((degrees, i) => ((degrees - angle[i]) * Math.PI) / 180);
  const zoom = seenSize.map((pixels, i) => pixels / size[i]);
  const matches = Array.from(query, (_, i): Match => ({
    from: project(template.toSource, x[i], y[i]),
    to: project(scene.toSource, u[i], v[i]),
    supporters: [],
  }));
  matches.forEach(({ supporters }, i) => {
    const cos = zoom[i] * Math.cos(turn[i]);
    const sin = zoom[i] * Math.sin(turn[i]);
    const reach = (NEIGHBOURHOOD / Math.min(1, zoom[i])) ** 2;
    for (let j = 0; j < count; j++) {
      const across = x[j] - x[i];
      const down = y[j] - y[i];
      const apart = across * across + down * down;
      // The same corner at another level is no witness.
      if (apart > reach || apart < 9) continue;
      const missed =
        (cos * across - sin * down - u[j] + u[i]) ** 2 + (sin * across + cos * down - v[j] + v[i]) ** 2;
      // A third of the distance, 30° and a factor of 1.5 allow for perspective and for ORB's own errors.
      const isAlike = Math.cos(turn[i] - turn[j]) > 0.87 && Math.abs(Math.log(zoom[i] / zoom[j])) < 0.4;
      if (isAlike && missed < 0.1 * apart * zoom[i] ** 2 + 4) supporters.push(matches[j]);
    }
  });
  return matches
    .filter(({ supporters }) => supporters.length > 1)
    .sort((a, b) => b.supporters.length - a.supporters.length);
}
