// In a loop over video, one call's `next` is the following call's `previous`. So the last two pyramids stay in the
// heap. Callers rewrite their buffers, so a pyramid is known by its pixels alone, every one of which is compared.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { loadTogether } from '../image/load-together';
import { pyramidSteps, type HalveStep } from '../image/pyramid-steps';
import { buildPyramidInSteps, loadGrayInSteps } from '../image/wasm';
import { holdsInSteps, isLargerThanWindow, padInSteps, paddedSize } from './wasm';

// The two pyramids of 4K video just fit. Larger ones would crowd out the heap's other residents.
const MAX_KEPT_BYTES = 24 * 2 ** 20;

interface PaddedPyramid {
  levels: HeapImage[];
  /** Whether all of its levels have been made of one image. */
  isBuilt: boolean;
}

/** For each heap, the sizes in its last call. The record also stands for the residents of those sizes. */
const lastCalls = new WeakMap<Heap, { shape: string }>();

/** The padded levels of two frames of one size. */
export function* pyramidsOf(
  heap: Heap,
  frames: [Frame, Frame],
  levels: number,
  windowSize: number,
): Steps<HeapImage[][]> {
  const { size } = frames[0].view;
  const steps = pyramidSteps(size, levels).filter((step) => isLargerThanWindow(step, windowSize));
  const pair = roomForPair(heap, [size, ...steps], windowSize);
  const images = yield* loadTogether(frames.map((frame) => loadGrayInSteps(heap, frame)));

  const chosen: (PaddedPyramid | undefined)[] = [];
  for (const image of images) chosen.push(yield* findPyramid(heap, pair, image, windowSize));
  const spare = pair.filter((pyramid) => !chosen.includes(pyramid));
  const pyramids = chosen.map((pyramid) => pyramid ?? (spare.pop() as PaddedPyramid));
  for (const [i, image] of images.entries()) {
    if (!chosen[i]) yield* build(heap, pyramids[i], image, steps, windowSize);
  }
  return pyramids.map((pyramid) => pyramid.levels);
}

/** The pair stays only from the second call in a row with these sizes, so calls that are no loop leave nothing behind. */
function roomForPair(heap: Heap, levels: Size[], windowSize: number): PaddedPyramid[] {
  const sizes = levels.map((level) => paddedSize(level, windowSize));
  const allocate = (): PaddedPyramid[] =>
    [0, 1].map(() => ({ levels: sizes.map((size) => heap.newImage(size)), isBuilt: false }));
  const shape = [levels[0].width, levels[0].height, levels.length, windowSize].join();
  const last = lastCalls.get(heap);
  if (last?.shape !== shape) {
    if (last) heap.residents.forget(last);
    lastCalls.set(heap, { shape });
    return allocate();
  }
  const bytes = 2 * sizes.reduce((sum, { width, height }) => sum + width * height, 0);
  return bytes <= MAX_KEPT_BYTES ? heap.residents.keep(last, allocate) : allocate();
}

function* findPyramid(
  heap: Heap,
  pair: PaddedPyramid[],
  image: HeapImage,
  windowSize: number,
): Steps<PaddedPyramid | undefined> {
  for (const pyramid of pair.filter(({ isBuilt }) => isBuilt)) {
    if (yield* holdsInSteps(heap, pyramid.levels[0], image, windowSize)) return pyramid;
  }
  return undefined;
}

function* build(
  heap: Heap,
  pyramid: PaddedPyramid,
  image: HeapImage,
  steps: HalveStep[],
  windowSize: number,
): Steps<void> {
  pyramid.isBuilt = false;
  const mark = heap.mark();
  for (const [i, level] of (yield* buildPyramidInSteps(heap, image, steps)).entries()) {
    yield* padInSteps(heap, level, pyramid.levels[i], windowSize);
  }
  heap.rewind(mark);
  pyramid.isBuilt = true;
}
