// Lucas and Kanade, "An iterative image registration technique", IJCAI 1981, in the pyramidal form of
// Bouguet, "Pyramidal implementation of the Lucas Kanade feature tracker", Intel 2000.
import flowKernels from 'kernels:flow';
import imageKernels from 'kernels:image';
import { pointList } from '../../base/lists';
import { flag, integer, optional, refuse } from '../../base/rules';
import { mapToSource } from '../../input/view';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, requireSameSize, viewRules } from '../../runtime/options';
import { inRowRanges } from '../image/wasm';
import { pyramidsOf } from './pyramids';
import type { FlowOperations } from './types';
import { followPoints, TRACK_LENGTH } from './wasm';

// A point costs as much as this many passes of a filter over its window in each level.
const PASSES = 12;

const checkOptions = optionsOf({
  windowSize: optional(integer(3, 63), 21),
  levels: optional(integer(1, 64), 4),
  backCheck: optional(flag, true),
  guess: optional(pointList),
  ...viewRules,
});

export const flowSignature = signature({
  name: 'flow',
  check(previous, next, givenPoints, given) {
    const points = pointList(givenPoints, 'points');
    const options = checkOptions(given);
    if (options.guess && options.guess.count !== points.count) {
      refuse('the number of points in options.guess', `that in points, ${points.count}`, options.guess.count);
    }
    return {
      ...options,
      previous: graySource(previous, 'previous', options),
      next: graySource(next, 'next', options),
      points,
    };
  },
});

export const flow = /* @__PURE__ */ operation<FlowOperations, 'flow'>()(flowSignature, {
  kernels: [imageKernels, flowKernels],
  *wasm(heap, { previous, next, points, guess, levels, ...settings }) {
    requireSameSize(next, 'next', previous, 'previous');
    const { count } = points;
    const { width, height } = previous.view.size;
    const map = mapToSource(previous.view);
    const pyramids = yield* pyramidsOf(heap, [previous, next], levels, settings.windowSize);

    const [x, y, error] = [0, 1, 2].map(() => new Float32Array(count));
    const found = new Uint8Array(count);
    // A small window is still filtered a whole vector at a time.
    const cost = PASSES * pyramids[0].length * (settings.windowSize + 8) ** 2;
    yield* inRowRanges(count, cost, (first, end) => {
      const starts = new Float32Array(TRACK_LENGTH * (end - first)).fill(NaN);
      for (let i = first, at = 0; i < end; i++, at += TRACK_LENGTH) {
        x[i] = points.x[i];
        y[i] = points.y[i];
        if (!points.found[i]) continue;
        const expected = guess?.found[i] ? guess : points;
        starts[at] = (points.x[i] - map.x.offset) / map.x.scale;
        starts[at + 1] = (points.y[i] - map.y.offset) / map.y.scale;
        starts[at + 2] = (expected.x[i] - map.x.offset) / map.x.scale;
        starts[at + 3] = (expected.y[i] - map.y.offset) / map.y.scale;
      }
      const tracks = followPoints(heap, pyramids[0], pyramids[1], starts, settings);
      for (let i = first, at = 0; i < end; i++, at += TRACK_LENGTH) {
        if (Number.isNaN(tracks[at + 4])) continue;
        // The solver goes on for as long as any of the window is on the image.
        if (!isOn(tracks[at + 2], width) || !isOn(tracks[at + 3], height)) continue;
        x[i] = tracks[at + 2] * map.x.scale + map.x.offset;
        y[i] = tracks[at + 3] * map.y.scale + map.y.offset;
        found[i] = 1;
        error[i] = tracks[at + 4];
      }
    });
    return { count, x, y, found, error };
  },
});

function isOn(position: number, side: number): boolean {
  return position >= -0.5 && position < side - 0.5;
}
