// Cuts samples of the object from a photo.
import type { HeapImage } from '../../backends/wasm/heap';
import type { Rect } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { centred, latticeOf } from '../detect';
import { perAxis } from '../hog/definition';
import { heapLatticeSampler } from '../image/patches/wasm';
import type { Training } from './training';
import { TUNING } from './tuning';
import { sideOf } from './window';

/** The first sample of a box is the box itself. The others stray about as far as the nearest window of a scan will. */
export function* addPositives(
  { heap, window, svm, random }: Training,
  gray: HeapImage,
  boxes: Rect[],
  example: number,
  jitters: number,
): Steps<void> {
  const mark = heap.mark();
  const sampleLattice = heapLatticeSampler(heap, gray);
  // The gradients at a window's edge take one more pixel.
  const patch = heap.newImage(perAxis((axis) => window.size[axis] + 2));
  for (const box of boxes) {
    const { centreX, centreY } = centred(box);
    for (let i = 0; i < jitters; i++) {
      const upTo = (most: number): number => (i === 0 ? 0 : most * (2 * random() - 1));
      const scale = (sideOf(box) / sideOf(window.object)) * (1 + upTo(TUNING.growth));
      const [shift, stretch] = [TUNING.shift * window.hog.cellSize * scale, 1 + upTo(TUNING.stretch)];
      const pose = {
        centreX: centreX + upTo(shift),
        centreY: centreY + upTo(shift),
        width: patch.width * scale * stretch,
        height: (patch.height * scale) / stretch,
        angle: upTo(TUNING.turn),
      };
      sampleLattice(latticeOf(pose, patch), patch);
      svm.add(patch, 1, 1, example, TUNING.boxCost / jitters);
    }
    yield;
  }
  heap.rewind(mark);
}
