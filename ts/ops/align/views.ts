// The pairs of views in which `align` looks for matches.
import type { Heap } from '../../backends/wasm/heap';
import { clamp } from '../../base/numbers';
import type { Steps } from '../../base/tasks';
import { rescaled, type PyramidLevel } from '../image/levels';
import { clustersOf, matchFeatures, pixelSizeOf } from '../registration/search/matches';
import { SEARCH } from '../registration/search/tuning';
import { drawView, featuresOf, tiltsOf, type FeatureSet, type Tilt } from '../registration/search/views';
import type { Picture, Pictures } from './picture';
import type { Matching } from './seeds';

interface View {
  size: number;
  maxFeatures: number;
  tilt?: Tilt;
}

export type ViewPair = [template: View, scene: View];

const { pair: TUNING } = SEARCH;
const { small: SMALL, front: FRONT, large: LARGE } = TUNING;
export const GLANCE: ViewPair = [SMALL, SMALL];

/** The template may be small in a large scene, and a form may have nothing of its own but small print. */
export function frontViews({ scene }: Pictures, isForm: boolean): ViewPair[] {
  const { width, height } = scene.pyramid[0].image;
  const pairs: ViewPair[] = [[FRONT, FRONT]];
  return width * height > 2 * FRONT.size ** 2 ? [...pairs, [isForm ? LARGE : FRONT, LARGE]] : pairs;
}

export function tiltedViews(): ViewPair[] {
  return viewsAt(tiltsOf()).map((view) => [view, FRONT]);
}

function viewsAt(tilts: Tilt[]): View[] {
  return tilts.map((tilt) => ({ ...TUNING.tilted, tilt }));
}

/**
 * Either picture may be seen at a slant, or both, across each other. Every such pair of views is matched, and the few
 * whose best match has most supporters are given, the likeliest first.
 */
export function* steepViews(heap: Heap, pictures: Pictures): Steps<ViewPair[]> {
  const [front, mild] = [[FRONT], viewsAt(tiltsOf())];
  const [steep, grazing] = TUNING.steepDirections.map((directions, i) => viewsAt(tiltsOf(directions, 1 + i)));
  const across = (first: View[], second: View[]): ViewPair[] =>
    first.flatMap((one) => second.map((other): ViewPair => [one, other]));
  const ranked: { views: ViewPair; support: number }[] = [];
  for (const views of [
    ...across(front, [...mild, ...steep, ...grazing]),
    ...across(mild, steep),
    ...across(steep, [...front, ...mild]),
    ...across(grazing, front),
  ]) {
    const [best] = (yield* matchViews(heap, pictures, views)).clusters;
    if (best?.support >= TUNING.minSupport) ranked.push({ views, support: best.support });
  }
  ranked.sort((a, b) => b.support - a.support);
  return ranked.slice(0, TUNING.steepTries).map(({ views }) => views);
}

export function* matchViews(heap: Heap, { template, scene }: Pictures, views: ViewPair): Steps<Matching> {
  const [own, shown] = [
    yield* featuresIn(heap, template, views[0]),
    yield* featuresIn(heap, scene, views[1]),
  ];
  // One supporter is often an accident.
  const clusters = clustersOf(heap, yield* matchFeatures(heap, own, shown, TUNING.matching), TUNING.reach)
    .filter(({ support }) => support > 1)
    .sort((a, b) => b.support - a.support);
  return {
    matches: clusters.map(({ seed }) => seed),
    clusters,
    threshold: SEARCH.tolerance * pixelSizeOf(shown),
  };
}

function* featuresIn(heap: Heap, { pyramid, contrast, views }: Picture, view: View): Steps<FeatureSet> {
  const threshold = clamp(Math.floor(TUNING.contrastShare * contrast), TUNING.minContrast, SEARCH.contrast);
  const settings = { maxFeatures: view.maxFeatures, levels: TUNING.levels, threshold };
  const key = JSON.stringify(view);
  const features = views.get(key) ?? (yield* featuresOf(heap, () => drawn(heap, pyramid, view), settings));
  views.set(key, features);
  return features;
}

function drawn(heap: Heap, pyramid: PyramidLevel[], view: View): PyramidLevel {
  const sizes = pyramid.map(({ image }) => Math.sqrt(image.width * image.height));
  const size = Math.min(view.size, Math.max(sizes[0], Math.min(2 * sizes[0], TUNING.enlarged)));
  const octave = Math.max(0, sizes.filter((each) => each >= size).length - 1);
  const level = pyramid[octave];
  const scaled = rescaled(heap, level, { ...level.image, x: 0, y: 0 }, size / sizes[octave]);
  // Drawing is slower than resizing, but gives a small picture the margin that ORB needs.
  return view.tilt || size <= TUNING.enlarged ? drawView(heap, scaled, size, view.tilt) : scaled;
}
