import type { Heap } from '../../backends/wasm/heap';
import { VisionError } from '../../base/errors';
import { compose, invert, normalize, project } from '../../base/matrix';
import { frameOfGray } from '../../input/frame';
import { graySource } from '../../runtime/arguments';
import { statefulOperation } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { guessByFlow, guessesBySearch, type Memory } from './guesses';
import { layersOf, type Layer } from './layers';
import { lockOn, type Lock } from './lock';
import { steadied } from './steady';
import { drawView, learnTarget, type Target } from './target';
import type { Sighting, TrackingOperations } from './types';

// A target is kept no larger than this, which is finer than a camera shows the whole of it.
const MAX_TARGET_SIDE = 1024;

const checkOptions = optionsOf(viewRules);

interface TrackerState {
  target: Target;
  last?: Memory;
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
      const target = learnTarget(heap, picture);
      const { view } = drawView(heap, target.layers[0].image);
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
      const layers = layersOf(heap, frame);
      const followed = last && follow(heap, target, layers, last);
      const lock = followed ?? search(heap, target, layers);
      const before = followed && last;
      state.last = lock && {
        ...lock,
        layers: layers.slice(1),
        shown: before ? steadied(before.shown, lock) : { pose: lock.pose, frames: 1 },
        expected: before ? compose(lock.pose, invert(before.pose), lock.pose) : lock.pose,
      };
      return state.last ? sightingOf(target, state.last) : null;
    },
  },
);

function follow(heap: Heap, target: Target, layers: Layer[], last: Memory): Lock | undefined {
  const moved = guessByFlow(heap, last, layers.slice(1));
  return (moved && lockOn(heap, target, layers, moved)) ?? lockOn(heap, target, layers, last.expected);
}

function search(heap: Heap, target: Target, layers: Layer[]): Lock | undefined {
  for (const guess of guessesBySearch(heap, target, layers)) {
    const lock = lockOn(heap, target, layers, guess);
    if (lock) return lock;
  }
  return undefined;
}

function sightingOf(target: Target, { shown, points }: Memory): Sighting {
  const corners = target.corners.map((corner) => project(shown.pose, ...corner));
  const [x, y] = [0, 1].map((axis) => new Float32Array(corners.map((corner) => corner[axis])));
  return { matrix: normalize(shown.pose), corners: { x, y }, inlierCount: points.length };
}
