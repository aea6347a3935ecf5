import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import { halfSize } from '../../../base/rectangles';
import type { Steps } from '../../../base/tasks';
import { inRowRanges } from '../wasm';
import { halveInto } from '../wasm/box';
import type { LatticeSampler } from './lattice';

/**
 * A level is filled at its first use, but all are allocated now. So the sampler outlives any rewind to a later mark.
 */
export function heapLatticeSampler(heap: Heap, image: HeapImage): LatticeSampler<HeapImage> {
  const mipmap = [image];
  for (let last = image; last.width * last.height > 1;) mipmap.push((last = heap.newImage(halfSize(last))));
  let filled = 0;
  return ({ level, startX, startY, acrossX, acrossY, downX, downY }, patch) => {
    const wanted = Math.min(level, mipmap.length - 1);
    for (; filled < wanted; filled++) halveInto(heap, mipmap[filled], mipmap[filled + 1]);
    heap.exports.sample_lattice(
      mipmap[wanted].handle,
      patch.handle,
      startX,
      startY,
      acrossX,
      acrossY,
      downX,
      downY,
    );
  };
}

/** The histogram of every `step`th pixel in raster order. */
export function countSpacedLevels(heap: Heap, image: HeapImage, step: number): Int32Array {
  return heap.scope(() =>
    heap.copyOut(Int32Array, heap.exports.count_spaced_levels(image.handle, step), 256),
  );
}

/** A copy of `source` in which level `v` has become `table[v]`. */
export function* mappedLevels(heap: Heap, source: HeapImage, table: Uint8Array): Steps<HeapImage> {
  const [target, pointer] = [heap.newImage(source), heap.copyIn(table)];
  yield* inRowRanges(source.height, source.width, (first, end) =>
    heap.exports.map_levels(source.handle, pointer, target.handle, first, end),
  );
  return target;
}
