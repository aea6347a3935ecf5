import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { loadGrayInSteps } from './wasm';

/** The grey of several frames. All take their first step at once, in which those that are not stable are read. */
export function* loadTogether(heap: Heap, frames: Frame[]): Steps<HeapImage[]> {
  const loads = frames.map((frame) => loadGrayInSteps(heap, frame));
  const images: HeapImage[] = [];
  for (const [i, first] of loads.map((load) => load.next()).entries()) {
    if (!first.done) yield;
    images.push(first.done ? first.value : yield* loads[i]);
  }
  return images;
}
