import type { Sighting, Tracker } from '../api/tracking';
import type { CpuKernels } from '../core/backend';
import { disposed, VisionError } from '../core/errors';
import { frameOfGray } from '../core/frame';
import type { Job, Submit } from '../core/job';
import { compose, invert, normalize, project } from '../core/matrix';
import { optionsOf, viewRules } from './options';
import { guessByFlow, guessesBySearch, type Memory } from './tracker/guesses';
import { layersOf, type Layer } from './tracker/layers';
import { lockOn, type Lock } from './tracker/lock';
import { steadied } from './tracker/steady';
import { drawView, learnTarget, type Target } from './tracker/target';

// A target is kept no larger than this, which is finer than a camera shows the whole of it.
const MAX_TARGET_SIDE = 1024;

const checkOptions = optionsOf(viewRules);

export function createTracker(submit: Submit, source: unknown, given?: unknown): Job<Tracker> {
  const { region, maxSide, signal } = checkOptions(given);
  return {
    operation: 'createTracker',
    runsOn: 'cpu',
    sources: [{ source, name: 'target', view: { region, maxSide: Math.min(maxSide, MAX_TARGET_SIDE) } }],
    signal,
    run(backend, [frame]) {
      const target = learnTarget(backend, frame);
      const { view } = drawView(backend, target.layers[0].image);
      if (search(backend, target, layersOf(backend, frameOfGray(view)))) return trackerOf(submit, target);
      throw new VisionError(
        'invalid-source',
        'target has too little detail to be recognised: pass a sharp picture with corners all over it, ' +
          'at least 48 pixels a side.',
      );
    },
  };
}

function trackerOf(submit: Submit, learnt: Target | undefined): Tracker {
  const sequence = {};
  let last: Memory | undefined;

  const liveTarget = (): Target => {
    if (learnt) return learnt;
    throw disposed('tracker');
  };

  const step = (backend: CpuKernels, target: Target, layers: Layer[]): Sighting | null => {
    const followed = last && follow(backend, target, layers, last);
    const lock = followed ?? search(backend, target, layers);
    const before = followed && last;
    last = lock && {
      ...lock,
      layers: layers.slice(1),
      shown: before ? steadied(before.shown, lock) : { pose: lock.pose, frames: 1 },
      expected: before ? compose(lock.pose, invert(before.pose), lock.pose) : lock.pose,
    };
    return last ? sightingOf(target, last) : null;
  };

  return {
    update: (source, given) =>
      submit(() => {
        liveTarget();
        const options = checkOptions(given);
        return {
          operation: 'the tracker',
          runsOn: 'cpu',
          sources: [{ source, name: 'frame', view: options }],
          signal: options.signal,
          sequence,
          run: (backend, [frame]) => step(backend, liveTarget(), layersOf(backend, frame)),
        };
      }),
    async dispose() {
      learnt = last = undefined;
    },
  };
}

function follow(backend: CpuKernels, target: Target, layers: Layer[], last: Memory): Lock | undefined {
  const moved = guessByFlow(backend, last, layers.slice(1));
  return (moved && lockOn(backend, target, layers, moved)) ?? lockOn(backend, target, layers, last.expected);
}

function search(backend: CpuKernels, target: Target, layers: Layer[]): Lock | undefined {
  for (const guess of guessesBySearch(backend, target, layers)) {
    const lock = lockOn(backend, target, layers, guess);
    if (lock) return lock;
  }
  return undefined;
}

function sightingOf(target: Target, { shown, points }: Memory): Sighting {
  const corners = target.corners.map((corner) => project(shown.pose, ...corner));
  const [x, y] = [0, 1].map((axis) => new Float32Array(corners.map((corner) => corner[axis])));
  return { matrix: normalize(shown.pose), corners: { x, y }, inlierCount: points.length };
}
