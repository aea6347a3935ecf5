// The last frame's pyramid, which stays in the heap until optical flow needs it for the next frame.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Matrix } from '../../base/matrix';
import type { GrayImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import { paddedPyramid, paddedSize } from '../flow/wasm';
import { halvingsOf, type PyramidLevel } from '../image/levels';
import { correlationOf, momentsOf, samplesOf } from '../image/wasm/samples';

export const FLOW_WINDOW = 13;
// The coarsest levels of two frames of a video correlate this well. Those of unrelated photos do not.
const SAME_SCENE = 0.8;

/** A frame's levels but the finest, padded for flow, and the map from the first of them to the frame's source. */
export interface FlowPyramid {
  levels: HeapImage[];
  toSource: Matrix;
}

/** Alignment supplies the precision, so flow can do without the finest level. Nothing if there is no other. */
export function flowPyramidOf(heap: Heap, [, ...pyramid]: PyramidLevel[]): FlowPyramid | undefined {
  const images = pyramid.map(({ image }) => image);
  return pyramid[0] && { levels: paddedPyramid(heap, images, FLOW_WINDOW), toSource: pyramid[0].toSource };
}

export function showsSameScene(heap: Heap, ...frames: [FlowPyramid, FlowPyramid]): boolean {
  return heap.scope(() => {
    const [before, after] = frames.map(({ levels }) => samplesOf(heap, levels[levels.length - 1]));
    return correlationOf(momentsOf(heap, before, after)) > SAME_SCENE;
  });
}

/** Has room for frames of one size. */
export class LastFrame {
  private toSource?: Matrix;
  /** Its pixels as they were at the last eviction. */
  private saved?: GrayImage[];

  constructor(readonly size: Size) {}

  /** Makes it resident, which is best done before the job allocates anything else. Nothing until it is filled. */
  recall(heap: Heap): FlowPyramid | undefined {
    const levels = this.levels(heap);
    return this.toSource && { levels, toSource: this.toSource };
  }

  remember(heap: Heap, { levels, toSource }: FlowPyramid): void {
    this.levels(heap).forEach(({ data, width, height }, i) =>
      heap.bytes.copyWithin(data, levels[i].data, levels[i].data + width * height),
    );
    this.toSource = toSource;
  }

  private levels(heap: Heap): HeapImage[] {
    return heap.residents.keep(
      this,
      () =>
        this.saved?.map((level) => heap.copyInImage(level)) ??
        halvingsOf(this.size).map((size) => heap.newImage(paddedSize(size, FLOW_WINDOW))),
      (levels) => (this.saved = levels.map((level) => heap.copyOutImage(level))),
    );
  }
}
