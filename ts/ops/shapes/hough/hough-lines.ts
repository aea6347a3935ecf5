import imageKernels from 'kernels:image';
import lineKernels from 'kernels:shapes/lines';
import { integer, MAX_SIDE, optional, real } from '../../../base/rules';
import { graySource } from '../../../runtime/arguments';
import { operation, signature } from '../../../runtime/operation';
import { optionsOf, regionRule } from '../../../runtime/options';
import { loadGrayInSteps } from '../../image/wasm';
import type { HoughOperations, Segment } from './types';
import { findSegments } from './wasm/lines';

const checkOptions = optionsOf({
  threshold: optional(integer(2, MAX_SIDE)),
  minLength: optional(real(0)),
  maxGap: optional(real(0, MAX_SIDE)),
  region: regionRule,
});

export const houghLinesSignature = signature({
  name: 'houghLines',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
});

const squaredLength = ({ x1, y1, x2, y2 }: Segment): number => (x2 - x1) ** 2 + (y2 - y1) ** 2;

export const houghLines = /* @__PURE__ */ operation<HoughOperations, 'houghLines'>()(houghLinesSignature, {
  kernels: [imageKernels, lineKernels],
  *wasm(heap, input) {
    const { x, y } = input.source.view.region;
    const segments = yield* findSegments(heap, yield* loadGrayInSteps(heap, input.source), input);
    return segments
      .map(([x1, y1, x2, y2]) => ({ x1: x + x1, y1: y + y1, x2: x + x2, y2: y + y2 }))
      .sort((a, b) => squaredLength(b) - squaredLength(a));
  },
});
