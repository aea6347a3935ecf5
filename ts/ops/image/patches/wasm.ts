import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import { halfSize } from '../../../base/rectangles';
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
