import type { Heap } from '../../backends/wasm/heap';
import type { Random } from './random';
import type { Svm } from './wasm';
import type { DetectorWindow } from './window';

/** What the steps of one training share. */
export interface Training {
  heap: Heap;
  window: DetectorWindow;
  svm: Svm;
  random: Random;
}
