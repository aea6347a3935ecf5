// The views in which `align` looks for features. Tilted ones follow Morel and Yu, "ASIFT: A New Framework for Fully
// Affine Invariant Image Comparison", SIAM J. Imaging Sciences 2009.
import type { Heap } from '../../backends/wasm/heap';
import { compose } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Steps } from '../../base/tasks';
import { findFeaturesInSteps } from '../orb/orb';
import { fromResized, rescaled, type PyramidLevel } from '../image/levels';
import { resized } from '../image/wasm';
import { drawView } from '../registration/views';
import type { Picture, Pictures, ViewFeatures } from './picture';
import { supportedMatches, type Matching } from './seeds';

// Sizes are the root of a view's area, in pixels.
const VIEW_SIZE = 850;
const LARGE_VIEW_SIZE = 1400;
const TILTED_VIEW_SIZE = 700;
// ORB finds little in a picture smaller than this, so it is enlarged, to at most twice its size.
const SMALL_SIZE = 430;
// What a tilt of 55° leaves of a length.
const FORESHORTENING = 0.58;
// It is simulated in this many directions.
const DIRECTIONS = 4;
// For tilts of 55°, 73° and 82°: how many directions are simulated when all else has failed, and the features of each.
// A grazing view keeps few of the corners that the front shows, so both need many.
const STEEP_TILTS = [
  [DIRECTIONS, 800],
  [12, 600],
  [24, 1000],
];
// Chance gives a match fewer supporters than this.
const MIN_STEEP_SUPPORT = 5;
const STEEP_TRIES = 3;
const FEATURES_PER_SIZE = 3;
// These reach a zoom of about 5.
const LEVELS = 11;

interface View {
  size: number;
  /** How many features are kept, if not the usual number for its size. */
  features?: number;
  /** The direction that is foreshortened, in radians, and how often it is halved beyond `FORESHORTENING`. */
  tilt?: { angle: number; halvings: number };
}

export type ViewPair = [template: View, scene: View];

const FRONT = { size: VIEW_SIZE };
const SMALL = { size: 320, features: 500 };
/** Enough for an easy pair. */
export const GLANCE: ViewPair = [SMALL, SMALL];

/** The template may be small in a large scene, and a form may have nothing of its own but small print. */
export function frontViews({ scene }: Pictures, isForm: boolean): ViewPair[] {
  const { width, height } = scene.pyramid[0].image;
  const large = { size: LARGE_VIEW_SIZE };
  const pairs: ViewPair[] = [[FRONT, FRONT]];
  return width * height > 2 * VIEW_SIZE ** 2 ? [...pairs, [isForm ? large : FRONT, large]] : pairs;
}

export function tiltedViews(): ViewPair[] {
  return tiltsOf(0, DIRECTIONS).map((view) => [view, FRONT]);
}

/**
 * Either picture may be seen at a slant, or both, across each other. Every such pair of views is matched, and the few
 * whose best match has most supporters are given, the likeliest first.
 */
export function* steepViews(heap: Heap, pictures: Pictures): Steps<ViewPair[]> {
  const front = [{ size: TILTED_VIEW_SIZE, features: 2500 }];
  const [mild, steep, grazing] = STEEP_TILTS.map(([count, features], i) => tiltsOf(i, count, features));
  const across = (first: View[], second: View[]): ViewPair[] =>
    first.flatMap((one) => second.map((other): ViewPair => [one, other]));
  const pairs = [
    ...across(front, [...mild, ...steep, ...grazing]),
    ...across(mild, steep),
    ...across(steep, [...front, ...mild]),
    ...across(grazing, front),
  ];
  const ranked: { views: ViewPair; support: number }[] = [];
  for (const views of pairs) {
    const [best] = (yield* matchViews(heap, pictures, views)).matches;
    if (best?.support >= MIN_STEEP_SUPPORT) ranked.push({ views, support: best.support });
  }
  return ranked
    .sort((a, b) => b.support - a.support)
    .slice(0, STEEP_TRIES)
    .map(({ views }) => views);
}

function tiltsOf(halvings: number, count: number, features?: number): View[] {
  return Array.from({ length: count }, (_, i) => ({
    size: TILTED_VIEW_SIZE,
    features,
    tilt: { angle: (Math.PI * i) / count, halvings },
  }));
}

export function* matchViews(heap: Heap, { template, scene }: Pictures, views: ViewPair): Steps<Matching> {
  const found: ViewFeatures[] = [];
  for (const [i, picture] of [template, scene].entries()) {
    const key = JSON.stringify(views[i]);
    found[i] = picture.views.get(key) ?? (yield* viewOf(heap, picture, views[i]));
    picture.views.set(key, found[i]);
  }
  return yield* supportedMatches(heap, found[0], found[1]);
}

/** The picture as the view shows it, on a grey ground. */
function simulated(
  heap: Heap,
  { image, toSource }: PyramidLevel,
  size: number,
  { tilt }: View,
): PyramidLevel {
  const [cos, sin] = [Math.cos(tilt?.angle ?? 0), Math.sin(tilt?.angle ?? 0)];
  const map = tilt && [FORESHORTENING * cos, FORESHORTENING * sin, 0, -sin, cos, 0, 0, 0, 1];
  const { view, toImage } = drawView(heap, image, size, map, 2 ** (tilt?.halvings ?? 0));
  if (!tilt?.halvings) return { image: view, toSource: compose(toSource, toImage) };
  // Drawing it narrower at once would alias.
  const narrow = { width: Math.max(1, view.width >> tilt.halvings), height: view.height };
  return {
    image: resized(heap, view, narrow),
    toSource: compose(toSource, toImage, fromResized({ ...view, x: 0, y: 0 }, narrow)),
  };
}

function* viewOf(heap: Heap, { pyramid, contrast }: Picture, view: View): Steps<ViewFeatures> {
  yield;
  const sizes = pyramid.map(({ image }) => Math.sqrt(image.width * image.height));
  const size = Math.min(view.size, Math.max(sizes[0], Math.min(2 * sizes[0], SMALL_SIZE)));
  const octave = Math.max(0, sizes.filter((each) => each >= size).length - 1);
  const mark = heap.mark();
  const scaled = rescaled(
    heap,
    pyramid[octave],
    { ...pyramid[octave].image, x: 0, y: 0 },
    size / sizes[octave],
  );
  // Drawing is slower than resizing, but gives a small picture the margin that ORB needs.
  const { image, toSource } = view.tilt || size <= SMALL_SIZE ? simulated(heap, scaled, size, view) : scaled;
  yield;
  const features = yield* findFeaturesInSteps(heap, image, {
    maxFeatures: view.features ?? FEATURES_PER_SIZE * view.size,
    levels: LEVELS,
    threshold: clamp(contrast >> 4, 3, 12),
    spread: true,
  });
  heap.rewind(mark);
  return { ...features, toSource };
}
