import { Border } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import type { SampleStep } from '../pyramid-steps';
import { inRowRanges } from './index';

/** Returns `base` and a level for each step. */
export function* buildOrbPyramid(heap: Heap, base: HeapImage, steps: SampleStep[]): Steps<HeapImage[]> {
  const levels = [base];
  for (const step of steps) {
    const [source, target] = [levels[levels.length - 1], heap.newImage(step)];
    const [columns, rows] = [heap.copyIn(step.columns), heap.copyIn(step.rows)];
    const [border, value] = [Border[step.border], step.borderValue];
    levels.push(target);
    yield* inRowRanges(step.height, source.width, (first, end) =>
      heap.exports.pyramid_sample(source.handle, target.handle, columns, rows, border, value, first, end),
    );
  }
  return levels;
}
