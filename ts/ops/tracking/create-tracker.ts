import type { Heap } from '../../backends/wasm/heap';
import { VisionError } from '../../base/errors';
import { compose, invert, normalize, project } from '../../base/matrix';
import { sameSize } from '../../base/rectangles';
import { frameOfGray } from '../../input/frame';
import { graySource } from '../../runtime/arguments';
import { statefulOperation } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { flowPyramidOf, LastFrame } from './last-frame';
import { layersOf, type Layer } from './layers';
import { guessByFlow, type Motion } from './motion';
import { alignByPatches, type Alignment } from './patch-alignment';
import { guessesBySearch } from './search';
import { steadied, type SteadyHomography } from './steady';
import { learnTarget, residentReference, type Target } from './target';
import type { Sighting, TrackingOperations } from './types';
import { drawView } from './views';

// A target is kept no larger than this, which is finer than a camera shows the whole of it.
const MAX_TARGET_SIDE = 1024;
// A new target must be found in a view of itself whose area is this squared.
const TRIAL_SIZE = 400;

const checkOptions = optionsOf(viewRules);

interface Track extends Motion {
  /** What was reported. */
  shown: SteadyHomography;
}

interface TrackerState {
  target: Target;
  lastFrame?: LastFrame;
  /** While the target is followed. */
  last?: Track;
}

export const createTracker = statefulOperation<TrackingOperations, 'createTracker', TrackerState>()(
  {
    name: 'createTracker',
    check(source, given) {
      const { region, maxSide, signal } = checkOptions(given);
      return {
        signal,
        picture: graySource(source, 'target', { region, maxSide: Math.min(maxSide, MAX_TARGET_SIDE) }),
      };
    },
    wasm(heap, { picture }) {
      const target = heap.scope(() => learnTarget(heap, picture));
      residentReference(heap, target);
      const { view } = drawView(heap, target.layers[0].image, TRIAL_SIZE);
      if (search(heap, target, layersOf(heap, frameOfGray(view)))) return { target };
      throw new VisionError(
        'invalid-source',
        'target has too little detail to be recognised: pass a sharp picture with corners all over it, ' +
          'at least 48 pixels a side.',
      );
    },
  },
  {
    name: 'the tracker',
    check(source, given) {
      const options = checkOptions(given);
      return { signal: options.signal, frame: graySource(source, 'frame', options) };
    },
    wasm(heap, { frame, state }) {
      const { target, last } = state;
      const { size } = frame.view;
      if (!state.lastFrame || !sameSize(state.lastFrame.size, size)) state.lastFrame = new LastFrame(size);
      const [reference, before] = [residentReference(heap, target), state.lastFrame.recall(heap)];
      const layers = layersOf(heap, frame);
      const after = flowPyramidOf(heap, layers);

      const moved = last && before && after && guessByFlow(heap, last, before, after);
      const followed =
        (moved && alignByPatches(heap, reference, layers, moved)) ??
        (last && alignByPatches(heap, reference, layers, last.expected));
      const alignment = followed ?? search(heap, target, layers);
      if (after) state.lastFrame.remember(heap, after);
      state.last = alignment && trackOf(alignment, followed && last);
      return state.last ? sightingOf(target, state.last) : null;
    },
  },
);

function trackOf(alignment: Alignment, last?: Track): Track {
  const { homography } = alignment;
  return {
    ...alignment,
    shown: last ? steadied(last.shown, alignment) : { homography, frames: 1 },
    expected: last ? compose(homography, invert(last.homography), homography) : homography,
  };
}

function search(heap: Heap, target: Target, layers: Layer[]): Alignment | undefined {
  for (const guess of guessesBySearch(heap, target, layers)) {
    const alignment = alignByPatches(heap, residentReference(heap, target), layers, guess);
    if (alignment) return alignment;
  }
  return undefined;
}

function sightingOf(target: Target, { shown, points }: Track): Sighting {
  const corners = target.corners.map((corner) => project(shown.homography, ...corner));
  const [x, y] = [0, 1].map((axis) => new Float32Array(corners.map((corner) => corner[axis])));
  return { matrix: normalize(shown.homography), corners: { x, y }, inlierCount: points.length };
}
