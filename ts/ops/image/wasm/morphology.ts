import type { Heap, HeapImage } from '../../../backends/wasm/heap';

function morphology(heap: Heap, source: HeapImage, radius: number, flip: number): HeapImage {
  const target = heap.newImage(source);
  heap.exports.morphology(source.handle, target.handle, radius, flip);
  return target;
}

/** The darkest pixel within `radius` each way. */
export function eroded(heap: Heap, source: HeapImage, radius: number): HeapImage {
  return morphology(heap, source, radius, 0);
}

/** The brightest pixel within `radius` each way. */
export function dilated(heap: Heap, source: HeapImage, radius: number): HeapImage {
  return morphology(heap, source, radius, 255);
}
