import type { Flow } from '../api/tracking';
import { TRACK_LENGTH } from '../core/flow-kernels';
import type { Job } from '../core/job';
import { flag, integer, optional } from '../core/rules';
import { mapToSource } from '../core/view';
import { optionsOf, requireSameSize, viewRules } from './options';
import { pointList } from './points';

const checkOptions = optionsOf({
  windowSize: optional(integer(3, 63), 21),
  levels: optional(integer(1, 64), 4),
  backCheck: optional(flag, true),
  ...viewRules,
});

export function flow(previous: unknown, next: unknown, givenPoints: unknown, given?: unknown): Job<Flow> {
  const points = pointList(givenPoints, 'points');
  const options = checkOptions(given);
  const { count } = points;
  return {
    operation: 'flow',
    runsOn: 'cpu',
    sources: [
      { source: previous, name: 'previous', view: options },
      { source: next, name: 'next', view: options },
    ],
    signal: options.signal,
    bytes: 17 * count,
    run(backend, [before, after]) {
      requireSameSize(after, 'next', before, 'previous');
      const map = mapToSource(before.view);
      const starts = new Float32Array(TRACK_LENGTH * count).fill(NaN);
      for (let i = 0, at = 0; i < count; i++, at += TRACK_LENGTH) {
        if (!points.found[i]) continue;
        starts[at] = starts[at + 2] = (points.x[i] - map.x.offset) / map.x.scale;
        starts[at + 1] = starts[at + 3] = (points.y[i] - map.y.offset) / map.y.scale;
      }

      const tracks = backend.flow(before, after, starts, options);
      const [x, y] = [new Float32Array(points.x), new Float32Array(points.y)];
      const [found, error] = [new Uint8Array(count), new Float32Array(count)];
      for (let i = 0, at = 0; i < count; i++, at += TRACK_LENGTH) {
        if (Number.isNaN(tracks[at + 4])) continue;
        x[i] = tracks[at + 2] * map.x.scale + map.x.offset;
        y[i] = tracks[at + 3] * map.y.scale + map.y.offset;
        found[i] = 1;
        error[i] = tracks[at + 4];
      }
      return { count, x, y, found, error };
    },
  };
}
