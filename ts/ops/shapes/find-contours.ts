import imageKernels from 'kernels:image';
import contourKernels from 'kernels:shapes/contours';
import { ContoursEntry } from '../../../cpp/built/interface';
import { flag, oneOf, optional, real } from '../../base/rules';
import type { Steps } from '../../base/tasks';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, regionRule } from '../../runtime/options';
import { inRowRanges, loadGrayInSteps } from '../image/wasm';
import { SHAPE_COST } from './limits';
import type { Contour, ShapeOperations } from './types';
import { traceContours, type PackedContours } from './wasm';

const checkOptions = optionsOf({
  mode: optional(oneOf(['external', 'list', 'tree']), 'external'),
  minArea: optional(real(0), 0),
  allPoints: optional(flag, false),
  region: regionRule,
});

export const findContoursSignature = signature({
  name: 'findContours',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: graySource(source, 'source', options) };
  },
  *unpack({ entries, x, y }: PackedContours): Steps<Contour[]> {
    const [words, { at }] = [ContoursEntry.bytes / 4, ContoursEntry];
    const [xBuffer, yBuffer] = [x.buffer, y.buffer];
    const contours: Contour[] = [];
    yield* inRowRanges(entries.length / words, SHAPE_COST, (first, end) => {
      for (let i = words * first; i < words * end; i += words) {
        const offset = Float32Array.BYTES_PER_ELEMENT * entries[i + at.start];
        const count = entries[i + at.count];
        contours.push({
          count,
          x: new Float32Array(xBuffer, offset, count),
          y: new Float32Array(yBuffer, offset, count),
          parent: entries[i + at.parent],
          isHole: entries[i + at.isHole] === 1,
        });
      }
    });
    return contours;
  },
});

export const findContours = /* @__PURE__ */ operation<ShapeOperations, 'findContours', PackedContours>()(
  findContoursSignature,
  {
    kernels: [imageKernels, contourKernels],
    *wasm(heap, input) {
      const { source } = input;
      return yield* traceContours(heap, yield* loadGrayInSteps(heap, source), input, source.view.region);
    },
  },
);
