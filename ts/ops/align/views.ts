// The views in which `align` looks for features. Tilted ones follow Morel and Yu, "ASIFT: A New Framework for Fully
// Affine Invariant Image Comparison", SIAM J. Imaging Sciences 2009.
import type { Heap } from '../../backends/wasm/heap';
import { compose, type Matrix } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import type { Steps } from '../../base/tasks';
import { findFeaturesInSteps } from '../orb/orb';
import type { Features } from '../orb/types';
import { rescaled } from '../image/levels';
import { drawView } from '../registration/views';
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

export interface ViewFeatures extends Features {
  toSource: Matrix;
}

/** Finds a view's features when they are first wanted. */
type LazyView = () => Steps<ViewFeatures>;

/** Views of the template and the scene to match, the likeliest first. */
export function* viewPairs(
  heap: Heap,
  { template, scene }: Pictures,
  isForm: boolean,
): Generator<[template: LazyView, scene: LazyView, isTilted?: boolean]> {
  const lazy = (picture: Picture, size: number, tilt?: Matrix): LazyView => {
    let view: ViewFeatures | undefined;
    return function* () {
      return (view ??= yield* viewOf(heap, picture, size, tilt));
    };
  };
  const [front, sceneView] = [lazy(template, VIEW_SIZE), lazy(scene, VIEW_SIZE)];
  yield [front, sceneView];
  const { width, height } = scene.pyramid[0].image;
  if (width * height > 2 * VIEW_SIZE ** 2) {
    // The template may be small in the scene, and a form may have nothing of its own but small print.
    yield [isForm ? lazy(template, LARGE_VIEW_SIZE) : front, lazy(scene, LARGE_VIEW_SIZE)];
  }
  for (let angle = 0; angle < 3; angle += Math.PI / 4) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const tilt = [FORESHORTENING * cos, FORESHORTENING * sin, 0, -sin, cos, 0, 0, 0, 1];
    yield [lazy(template, TILTED_VIEW_SIZE, tilt), sceneView, true];
  }
}

function* viewOf(
  heap: Heap,
  { pyramid, contrast }: Picture,
  wanted: number,
  tilt?: Matrix,
): Steps<ViewFeatures> {
  yield;
  const sizes = pyramid.map(({ image }) => Math.sqrt(image.width * image.height));
  const size = Math.min(wanted, Math.max(sizes[0], Math.min(2 * sizes[0], SMALL_SIZE)));
  const octave = Math.max(0, sizes.filter((each) => each >= size).length - 1);
  const mark = heap.mark();
  const scaled = rescaled(
    heap,
    pyramid[octave],
    { ...pyramid[octave].image, x: 0, y: 0 },
    size / sizes[octave],
  );
  // Drawing is slower than resizing, but gives a small picture the margin that ORB needs.
  const simulated = (tilt || size <= SMALL_SIZE) && drawView(heap, scaled.image, size, tilt);
  yield;
  const features = yield* findFeaturesInSteps(heap, simulated ? simulated.view : scaled.image, {
    maxFeatures: FEATURES_PER_SIZE * wanted,
    levels: LEVELS,
    threshold: clamp(contrast >> 4, 3, 12),
    spread: true,
  });
  heap.rewind(mark);
  return { ...features, toSource: simulated ? compose(scaled.toSource, simulated.toImage) : scaled.toSource };
}
