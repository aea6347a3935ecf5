import morphologyKernels from 'kernels:image/morphology';
import rectangleKernels from 'kernels:image/rectangle';
import { ElementBand } from '../../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../../backends/wasm/heap';
import type { Steps } from '../../../../base/tasks';
import { SLICE_PIXELS } from '../../../../input/frame';
import { inRowRanges } from '../../wasm';
import { bandsOf, reachOf, type Element } from '../element';
import type { FilterKind } from '../kind';

export interface Repeated extends Element {
  iterations: number;
}

/** Up to this many rows and columns beside the anchor's, it is faster to visit each than to keep running extremes. */
const SHORT_REACH = 14;

/** Erodes or dilates. */
export function* morphInto(
  heap: Heap,
  source: HeapImage,
  target: HeapImage,
  element: Repeated,
  isDilation: boolean,
): Steps<void> {
  if (element.shape === 'rect') return yield* byRectangle(heap, source, target, element, isDilation);
  const bands = bandsOf(element);
  const spare = element.iterations > 1 ? heap.newImage(source) : target;
  for (let remaining = element.iterations, from = source; remaining > 0; remaining--) {
    const to = remaining % 2 === 1 ? target : spare;
    const mark = heap.mark();
    yield* byBands(heap, from, to, bands, isDilation);
    heap.rewind(mark);
    from = to;
    yield;
  }
}

function byRectangle(
  heap: Heap,
  source: HeapImage,
  target: HeapImage,
  { size, iterations }: Repeated,
  isDilation: boolean,
): Steps<void> {
  const { width, height } = source;
  // Repeating a rectangle makes a larger one. Past the far side of the image it meets nothing new.
  const [left, right] = reachOf(size.width).map((reach) => Math.min(reach * iterations, width - 1));
  const [up, down] = reachOf(size.height).map((reach) => Math.min(reach * iterations, height - 1));
  if (left + right + up + down <= SHORT_REACH) {
    return byBands(heap, source, target, [{ top: -up, bottom: down, left, right }], isDilation);
  }
  // A range that is shorter than the rectangle would read the same rows as the next.
  return inRowRanges(height, Math.min(width, SLICE_PIXELS / (up + down + 1)), (first, end) =>
    heap.exports.rectangle_morphology(
      source.handle,
      target.handle,
      left,
      right,
      up,
      down,
      isDilation,
      first,
      end,
    ),
  );
}

function byBands(
  heap: Heap,
  source: HeapImage,
  target: HeapImage,
  bands: ElementBand[],
  isDilation: boolean,
): Steps<void> {
  const pointer = heap.copyInStruct(ElementBand, ...bands);
  const lines = bands.reduce((sum, { top, bottom, left, right }) => sum + bottom - top + left + right + 1, 0);
  return inRowRanges(source.height, source.width * Math.ceil(lines / SHORT_REACH), (first, end) =>
    heap.exports.morphology(source.handle, target.handle, pointer, bands.length, isDilation, first, end),
  );
}

export const ERODE: FilterKind<Repeated> = {
  name: 'erode',
  kernels: [morphologyKernels, rectangleKernels],
  takes: 'planes',
  apply: (heap, [source], target, element) => morphInto(heap, source, target, element, false),
};

export const DILATE: FilterKind<Repeated> = {
  name: 'dilate',
  kernels: [morphologyKernels, rectangleKernels],
  takes: 'planes',
  apply: (heap, [source], target, element) => morphInto(heap, source, target, element, true),
};
