import goodKernels from 'kernels:fast/good_features';
import imageKernels from 'kernels:image';
import maskKernels from 'kernels:image/mask';
import { GoodCorner } from '../../../cpp/built/interface';
import { above, anything, cap, flag, integer, MAX_SIDE, oneOf, optional, real } from '../../base/rules';
import { mapToSource } from '../../input/view';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { maskOf, optionsOf, viewRules } from '../../runtime/options';
import { loadWithMask } from '../image/wasm/mask';
import { inRanges, newKeypoints } from './keypoints';
import type { CornerOperations } from './types';
import { findGoodCorners } from './wasm';

const checkOptions = optionsOf({
  maxCorners: optional(cap, 500),
  quality: optional(above(0, 1), 0.01),
  minDistance: optional(real(0), 10),
  blockSize: optional(integer(2, 31), 3),
  method: optional(oneOf(['shi-tomasi', 'harris']), 'shi-tomasi'),
  k: optional(real(0, 0.25), 0.04),
  mask: anything,
  subpixel: optional(flag, false),
  ...viewRules,
});

export const goodFeaturesSignature = signature({
  name: 'goodFeatures',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options), mask: maskOf(options) };
  },
});

export const goodFeatures = /* @__PURE__ */ operation<CornerOperations, 'goodFeatures'>()(
  goodFeaturesSignature,
  {
    kernels: [imageKernels, maskKernels, goodKernels],
    *wasm(heap, input) {
      const [image, mask] = yield* loadWithMask(heap, input.source, input.mask);
      if (Math.min(image.width, image.height) < 3) return newKeypoints(0);
      const map = mapToSource(input.source.view);
      const isHarris = input.method === 'harris';
      // No image has more corners than this, or two that lie farther apart.
      const maxCorners = Math.min(input.maxCorners, MAX_SIDE ** 2);
      const minDistance = Math.min(input.minDistance / Math.min(map.x.scale, map.y.scale), 2 * MAX_SIDE);
      const corners = yield* findGoodCorners(
        heap,
        image,
        { ...input, isHarris, maxCorners, minDistance },
        mask,
      );

      // OpenCV divides each gradient by this. The kernel's eigenvalue is doubled.
      const unit = 4 * 255 * input.blockSize;
      const divisor = isHarris ? unit ** 4 : 2 * unit ** 2;
      const [words, { at }] = [GoodCorner.bytes / 4, GoodCorner];
      const keypoints = newKeypoints(corners.length / words);
      yield* inRanges(keypoints.count, (first, end) => {
        for (let i = first; i < end; i++) {
          keypoints.x[i] = corners[words * i + at.x] * map.x.scale + map.x.offset;
          keypoints.y[i] = corners[words * i + at.y] * map.y.scale + map.y.offset;
          keypoints.score[i] = corners[words * i + at.score] / divisor;
        }
      });
      return keypoints;
    },
  },
);
