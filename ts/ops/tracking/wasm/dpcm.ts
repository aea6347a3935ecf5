// The image of a stored target, in the four bits a pixel of cpp/tracking/dpcm.cpp.
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Size } from '../../../base/rectangles';

/** A byte for every two pixels. The image becomes what `expand` will make of them. */
export function compress(heap: Heap, image: HeapImage): Uint8Array {
  const length = Math.ceil((image.width * image.height) / 2);
  return heap.scope(() => {
    const codes = heap.copyIn(new Uint8Array(length));
    heap.exports.tracking_compress(image.handle, codes);
    return heap.copyOut(Uint8Array, codes, length);
  });
}

export function expand(heap: Heap, codes: Uint8Array, size: Size): HeapImage {
  const image = heap.newImage(size);
  heap.scope(() => heap.exports.tracking_expand(heap.copyIn(codes), image.handle));
  return image;
}
