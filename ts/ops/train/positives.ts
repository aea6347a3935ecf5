// Cuts samples of the object from a photo, and makes a decoy of each: the same with light and dark swapped, in its
// middle or all over. An outline and some print are enough to tell a sign from trees, so a fit to the background alone
// takes any other sign for it. A decoy has every edge of the object, and makes the fit learn which side of each is dark.
import type { HeapImage } from '../../backends/wasm/heap';
import type { Rect } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { centred, latticeOf } from '../detect';
import { perAxis } from '../hog/definition';
import { LATTICE_UNIT, type Lattice } from '../image/patches/lattice';
import { heapLatticeSampler } from '../image/patches/wasm';
import { detectedZoom } from './photos';
import type { Training } from './training';
import { TUNING } from './tuning';
import { sideOf } from './window';

/** The same places, on a level of the mipmap that is no coarser than `level`. */
function atMostLevel(lattice: Lattice, level: number): Lattice {
  if (lattice.level <= level) return lattice;
  const zoom = 1 << (lattice.level - level);
  const start = (position: number): number => position * zoom + ((zoom - 1) * LATTICE_UNIT) / 2;
  const { startX, startY, acrossX, acrossY, downX, downY } = lattice;
  return {
    level,
    startX: start(startX),
    startY: start(startY),
    acrossX: acrossX * zoom,
    acrossY: acrossY * zoom,
    downX: downX * zoom,
    downY: downY * zoom,
  };
}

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
  // `detect` makes each scale straight from its working image, so it sees a large object with jagged edges. Every
  // second sample is cut that way, and the rest are as smooth as a small object is.
  const workingLevel = 31 - Math.clz32(Math.max(1, 1 / detectedZoom(window, gray, boxes)));
  for (const [index, box] of boxes.entries()) {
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
      sampleLattice(atMostLevel(latticeOf(pose, patch), i % 2 ? Infinity : workingLevel), patch);
      svm.add(patch, 1, 1, example, TUNING.boxCost / jitters);
      // The kinds take turns, among jagged and smooth samples alike, and even if a box has only one.
      svm.addDecoy(example + index + (i >> 1), -TUNING.decoyCost / jitters);
    }
    yield;
  }
  heap.rewind(mark);
}
