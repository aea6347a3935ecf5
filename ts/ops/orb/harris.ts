// Harris and Stephens, "A combined corner and edge detector", Alvey Vision Conference 1988.
import imageKernels from 'kernels:image';
import orbKernels from 'kernels:orb';
import { numbers, pointList } from '../../base/lists';
import { roundHalfEven } from '../../base/rectangles';
import { above, anything, integer, MAX_SIDE, oneOf, optional, real } from '../../base/rules';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf } from '../../runtime/options';
import { inRowRanges, loadGrayInSteps } from '../image/wasm';
import type { FeatureOperations } from './types';
import { harrisScores } from './wasm';

const f32 = Math.fround;
// Beside its block, a point costs as much as this many pixels of a filter.
const POINT_COST = 64;

const checkOptions = optionsOf({
  variant: optional(oneOf(['opencv', 'arrayfire']), 'opencv'),
  // The sums over a larger block would overflow, as they do in OpenCV.
  blockSize: optional(integer(1, 45), 7),
  k: optional(real(0, 1), 0.04),
  patchSize: optional(integer(1, MAX_SIDE), 31),
  scales: anything,
});

export const harrisSignature = signature({
  name: 'harris',
  check(source, givenPoints, given) {
    const options = checkOptions(given);
    const points = pointList(givenPoints, 'points');
    const scales = optional(numbers(above(0, MAX_SIDE), points.count, points.found))(
      options.scales,
      'options.scales',
    );
    return { ...options, source: graySource(source, 'source'), points, scales };
  },
});

export const harris = /* @__PURE__ */ operation<FeatureOperations, 'harris'>()(harrisSignature, {
  kernels: [imageKernels, orbKernels],
  *wasm(heap, { source, points, scales, ...settings }) {
    const { blockSize, patchSize } = settings;
    const { count, x, y, found } = points;
    const isOpenCv = settings.variant === 'opencv';
    const { width, height } = source.view.size;
    // ArrayFire rounds halves away from zero, and no negative position is usable.
    const round = isOpenCv ? roundHalfEven : Math.round;
    const [score, size] = [new Float32Array(count), new Float32Array(count)];
    /** It also notes the point's size. */
    const pixelOf = (i: number): number => {
      const scale = scales ? f32(scales[i]) : 1;
      const patch = f32(patchSize * scale);
      size[i] = isOpenCv ? patch : 2 * Math.floor(patch / 2) + 1;
      const radius = isOpenCv ? 0 : Math.ceil(f32(size[i] * f32(Math.SQRT2)) / 2);
      const before = Math.max(radius, (blockSize >> 1) + 1);
      const after = Math.max(radius, (blockSize + 1) >> 1);
      const column = round(f32(f32(x[i]) * scale));
      const row = round(f32(f32(y[i]) * scale));
      const fits = Math.min(column, row) >= before && column < width - after && row < height - after;
      return found[i] && fits ? row * width + column : -1;
    };
    const image = yield* loadGrayInSteps(heap, source);
    yield* inRowRanges(count, POINT_COST + blockSize ** 2, (first, end) => {
      const pixels = new Int32Array(end - first);
      for (let i = first; i < end; i++) pixels[i - first] = pixelOf(i);
      score.set(harrisScores(heap, image, pixels, settings), first);
    });
    return { score, size };
  },
});
