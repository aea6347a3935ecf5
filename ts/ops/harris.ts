import type { HarrisResponses } from '../api/features';
import { roundHalfEven } from '../core/geometry';
import type { Job } from '../core/job';
import { above, anything, integer, MAX_SIDE, oneOf, optional, real } from '../core/rules';
import { optionsOf } from './options';
import { numbers, pointList } from './points';

const f32 = Math.fround;

const checkOptions = optionsOf({
  variant: optional(oneOf(['opencv', 'arrayfire']), 'opencv'),
  // The sums over a larger block would overflow, as they do in OpenCV.
  blockSize: optional(integer(1, 45), 7),
  k: optional(real(0, 1), 0.04),
  patchSize: optional(integer(1, MAX_SIDE), 31),
  scales: anything,
});

export function harris(source: unknown, points: unknown, given?: unknown): Job<HarrisResponses> {
  const options = checkOptions(given);
  const { blockSize, patchSize } = options;
  const isOpenCv = options.variant === 'opencv';
  const { count, x, y, found } = pointList(points, 'points');
  const scales = optional(numbers(above(0, MAX_SIDE), count, found))(options.scales, 'options.scales');
  return {
    operation: 'harris',
    runsOn: 'cpu',
    sources: [{ source, name: 'source' }],
    bytes: 25 * count,
    signal: options.signal,
    run(backend, [frame]) {
      const { width, height } = frame.view.size;
      // ArrayFire rounds halves away from zero, and no negative position is usable.
      const round = isOpenCv ? roundHalfEven : Math.round;
      const pixels = new Int32Array(count);
      const size = new Float32Array(count);
      for (let i = 0; i < count; i++) {
        const scale = scales ? f32(scales[i]) : 1;
        const patch = f32(patchSize * scale);
        size[i] = isOpenCv ? patch : 2 * Math.floor(patch / 2) + 1;
        const radius = isOpenCv ? 0 : Math.ceil(f32(size[i] * f32(Math.SQRT2)) / 2);
        const before = Math.max(radius, (blockSize >> 1) + 1);
        const after = Math.max(radius, (blockSize + 1) >> 1);
        const column = round(f32(f32(x[i]) * scale));
        const row = round(f32(f32(y[i]) * scale));
        const fits = Math.min(column, row) >= before && column < width - after && row < height - after;
        pixels[i] = found[i] && fits ? row * width + column : -1;
      }
      return { score: backend.harris(frame, pixels, options), size };
    },
  };
}
