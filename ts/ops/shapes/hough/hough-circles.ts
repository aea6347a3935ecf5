import imageKernels from 'kernels:image';
import cannyKernels from 'kernels:image/canny';
import gaussianKernels from 'kernels:image/gaussian';
import circleKernels from 'kernels:shapes/circles';
import { above, optional, real } from '../../../base/rules';
import { mapToSource } from '../../../input/view';
import { graySource } from '../../../runtime/arguments';
import { operation, signature } from '../../../runtime/operation';
import { optionsOf, viewRules } from '../../../runtime/options';
import { pyramidSteps } from '../../image/pyramid-steps';
import { buildPyramidInSteps, loadGrayInSteps } from '../../image/wasm';
import { circlesFrom, spacedOut, type Edge } from './merge';
import type { HoughOperations } from './types';
import { findEdgeCircles } from './wasm/circles';

// Coarser pyramid levels find the circles that noise, blur or texture break up. Radii are in a level's own pixels.
const LEAST_RADIUS = 4;
/** A level is skipped if the next one still shows the least radius as large as this. */
const AMPLE_RADIUS = 10;
/** A circle must score more by this over its radius. In a coarse level, any small blob is nearly round. */
const CAUTION = { finest: 1.2, coarse: 2.2 };

const checkOptions = optionsOf({
  minRadius: optional(real(0)),
  maxRadius: optional(above(0), Infinity),
  minDistance: optional(real(0), 0),
  ...viewRules,
});

export const houghCirclesSignature = signature({
  name: 'houghCircles',
  check(source, given) {
    const options = checkOptions(given);
    real(0, options.maxRadius)(options.minRadius ?? 0, 'options.minRadius');
    return { ...options, source: graySource(source, 'source', options) };
  },
});

export const houghCircles = /* @__PURE__ */ operation<HoughOperations, 'houghCircles'>()(
  houghCirclesSignature,
  {
    kernels: [imageKernels, gaussianKernels, cannyKernels, circleKernels],
    *wasm(heap, { source, minRadius: givenRadius, maxRadius, minDistance }) {
      const { size, region } = source.view;
      const toSource = mapToSource(source.view);
      const zoom = (toSource.x.scale + toSource.y.scale) / 2;
      const usualRadius = Math.max(5, Math.min(region.width, region.height) / 200);
      const minRadius = givenRadius ?? Math.min(usualRadius, maxRadius / 2);
      const steps = pyramidSteps(size, 16).filter(
        ({ width, height }, i) =>
          Math.min(width / 2, height / 2, maxRadius / zoom / 2 ** (i + 1)) >= LEAST_RADIUS,
      );
      const levels = yield* buildPyramidInSteps(heap, yield* loadGrayInSteps(heap, source), steps);

      const found: Edge[] = [];
      for (const [i, level] of levels.entries()) {
        const scale = 2 ** i;
        const [least, most] = [minRadius, maxRadius].map((radius) => radius / zoom / scale);
        if (least >= 2 * AMPLE_RADIUS && i + 1 < levels.length) continue;
        const edges = yield* findEdgeCircles(heap, level, {
          minRadius: Math.max(least, LEAST_RADIUS),
          maxRadius: Math.min(most, level.width + level.height),
          caution: CAUTION[i > 0 ? 'coarse' : 'finest'],
        });
        for (const { x, y, radius, score, polarity } of edges) {
          found.push({ x: x * scale, y: y * scale, radius: radius * scale, score, polarity, scale });
        }
      }
      const circles = (yield* circlesFrom(found))
        .map(({ x, y, radius, score }) => ({
          x: x * toSource.x.scale + toSource.x.offset,
          y: y * toSource.y.scale + toSource.y.offset,
          radius: radius * zoom,
          score,
        }))
        .filter(({ radius }) => radius >= minRadius && radius <= maxRadius);
      return yield* spacedOut(circles, minDistance);
    },
  },
);
