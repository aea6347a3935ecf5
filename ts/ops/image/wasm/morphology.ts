import { ElementBand } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';

function bySquare(heap: Heap, source: HeapImage, radius: number, isDilation: boolean): HeapImage {
  const target = heap.newImage(source);
  const square = heap.copyInStruct(ElementBand, {
    top: -radius,
    bottom: radius,
    left: radius,
    right: radius,
  });
  heap.exports.morphology(source.handle, target.handle, square, 1, isDilation, 0, source.height);
  return target;
}

/** The darkest pixel within `radius` each way. */
export function eroded(heap: Heap, source: HeapImage, radius: number): HeapImage {
  return bySquare(heap, source, radius, false);
}

/** The brightest pixel within `radius` each way. */
export function dilated(heap: Heap, source: HeapImage, radius: number): HeapImage {
  return bySquare(heap, source, radius, true);
}
