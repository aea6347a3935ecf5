import imageKernels from 'kernels:image';
import componentKernels from 'kernels:shapes/components';
import { ComponentsTotals } from '../../../cpp/built/interface';
import { earlierResult } from '../../base/into';
import { oneOf, optional } from '../../base/rules';
import type { Steps } from '../../base/tasks';
import type { PointLike } from '../../input/types';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, regionRule } from '../../runtime/options';
import { inRowRanges, loadGrayInSteps } from '../image/wasm';
import { SHAPE_COST } from './limits';
import type { Component, LabelledImage, ShapeOperations } from './types';
import { labelComponents, type PackedComponents } from './wasm';

/** `origin` is where the labelled region lies in the source. */
type Packed = PackedComponents & { origin: PointLike };

const checkOptions = optionsOf({
  connectivity: optional(oneOf([4, 8]), 8),
  into: optional(earlierResult<LabelledImage>('labels', 'Int32Array')),
  region: regionRule,
});

export const connectedComponentsSignature = signature({
  name: 'connectedComponents',
  check(source, given) {
    const options = checkOptions(given);
    // The earlier components hold no arrays, and would take long to search for some.
    const into = options.into && { labels: options.into.labels };
    return { ...options, into, source: graySource(source, 'source', options) };
  },
  *unpack({ width, height, labels, totals, origin }: Packed): Steps<LabelledImage> {
    const { bytes, at } = ComponentsTotals;
    const doubles = new Float64Array(totals.buffer);
    const components: Component[] = [];
    yield* inRowRanges(totals.byteLength / bytes, SHAPE_COST, (first, end) => {
      for (let i = first; i < end; i++) {
        const word = (i * bytes) / 4;
        const [left, top, area] = [totals[word + at.left], totals[word + at.top], totals[word + at.area]];
        components.push({
          x: origin.x + left,
          y: origin.y + top,
          width: totals[word + at.right] - left,
          height: totals[word + at.bottom] - top,
          area,
          centroid: {
            x: origin.x + doubles[word / 2 + at.sumX] / area,
            y: origin.y + doubles[word / 2 + at.sumY] / area,
          },
        });
      }
    });
    return { width, height, labels, components };
  },
});

export const connectedComponents = /* @__PURE__ */ operation<
  ShapeOperations,
  'connectedComponents',
  Packed
>()(connectedComponentsSignature, {
  kernels: [imageKernels, componentKernels],
  *wasm(heap, { source, connectivity, into }) {
    const image = yield* loadGrayInSteps(heap, source);
    return {
      ...(yield* labelComponents(heap, image, connectivity, into?.labels)),
      origin: source.view.region,
    };
  },
});
