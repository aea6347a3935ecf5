import { VisionError } from '../../base/errors';
import { integer, isByteArray, optional, real, refuse } from '../../base/rules';
import { waitFor } from '../../base/tasks';
import { graySource } from '../../runtime/arguments';
import { signature, statefulOperation } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { trackingKernels } from './kernels';
import type { Target } from './target';
import { checkLoneTarget, checkTarget, openTarget } from './target-argument';
import { sightingOf, startTracker, updateTracks, type TrackerState } from './tracker';
import type { TrackingOperations } from './types';

const MAX_TARGETS = 1000;
// The pictures of a catalogue share this many pixels, but none is cut below a side that a prepared target would have.
const CATALOGUE_PIXELS = 2 ** 24;
const MIN_TARGET_SIDE = 448;

const checkMultiOptions = optionsOf({ maxSightings: optional(integer(1), 3), ...viewRules });
const checkUpdateOptions = optionsOf({ fov: optional(real(1, 179)), ...viewRules });

const update = signature({
  name: 'the tracker',
  check(source, given) {
    const options = checkUpdateOptions(given);
    return { signal: options.signal, fov: options.fov, frame: graySource(source, 'frame', options) };
  },
});

export const createTrackerSignature = signature({
  name: 'createTracker',
  check: (source, given) => checkLoneTarget(source, 'target', given),
  update,
});

export const createTracker = /* @__PURE__ */ statefulOperation<
  TrackingOperations,
  'createTracker',
  TrackerState
>()(
  createTrackerSignature,
  {
    kernels: trackingKernels,
    *wasm(heap, { target }) {
      return yield* startTracker(heap, [yield* openTarget(heap, target, 'target')], 1);
    },
  },
  {
    kernels: trackingKernels,
    *wasm(heap, { frame, fov, state }) {
      const [track] = yield* updateTracks(heap, state, frame, fov);
      return track ? sightingOf(track) : null;
    },
  },
);

export const createMultiTrackerSignature = signature({
  name: 'createMultiTracker',
  check(targets, given) {
    if (!Array.isArray(targets) || targets.length === 0)
      refuse('targets', 'an array of at least one picture or prepared target', targets);
    if (targets.length > MAX_TARGETS) {
      throw new VisionError(
        'too-large',
        `targets has ${targets.length} entries; the limit is ${MAX_TARGETS}. Pass fewer.`,
      );
    }
    const { signal, maxSightings, region, maxSide } = checkMultiOptions(given);
    const share = Math.max(MIN_TARGET_SIDE, Math.floor(Math.sqrt(CATALOGUE_PIXELS / targets.length)));
    const view = { region, maxSide: Math.min(maxSide, share) };
    return {
      signal,
      maxSightings,
      items: Array.from(targets, (target, i) => checkTarget(target, `targets[${i}]`, view)),
    };
  },
  update,
});

export const createMultiTracker = /* @__PURE__ */ statefulOperation<
  TrackingOperations,
  'createMultiTracker',
  TrackerState
>()(
  createMultiTrackerSignature,
  {
    kernels: trackingKernels,
    *wasm(heap, { items, maxSightings }) {
      const targets: Target[] = [];
      for (const [i, item] of items.entries()) {
        const opened = isByteArray(item) ? item : yield* waitFor(item.open());
        try {
          targets.push(yield* openTarget(heap, opened, `targets[${i}]`));
        } finally {
          if ('close' in opened) opened.close?.();
        }
        yield;
      }
      return yield* startTracker(heap, targets, maxSightings);
    },
  },
  {
    kernels: trackingKernels,
    *wasm(heap, { frame, fov, state }) {
      const tracks = yield* updateTracks(heap, state, frame, fov);
      return tracks
        .map((track) => ({ ...sightingOf(track), target: state.targets.indexOf(track.target) }))
        .sort((a, b) => a.target - b.target);
    },
  },
);
