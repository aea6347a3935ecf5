import type { Heap, HeapImage, Pointer } from '../../../../backends/wasm/heap';
import type { Steps } from '../../../../base/tasks';
import { inRowRanges } from '../../../image/wasm';

/** On an image full of edges, a pixel costs as much as this many of a filter. */
const COST = 16;

/** Gathers the lists that a kernel gives for ranges of an image's rows. A record is `length` floats. */
export function* gatherRecords(
  heap: Heap,
  { width, height }: HeapImage,
  length: number,
  kernel: (firstRow: number, endRow: number) => Pointer,
): Steps<Float32Array[]> {
  const records: Float32Array[] = [];
  yield* inRowRanges(height, COST * width, (first, end) => {
    const numbers = heap.scope(() => heap.copyOutList(Float32Array, kernel(first, end), length));
    for (let i = 0; i < numbers.length; i += length) records.push(numbers.subarray(i, i + length));
  });
  return records;
}
