// The middle step of a detection: slides the window over some or all parts of a plan.
import type { Heap } from '../../backends/wasm/heap';
import type { Batch } from '../../backends/webgl/batch';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { loadGray, resized } from '../image/wasm';
import { loadSurface } from '../image/webgl/images';
import { MAX_HITS, type Hits } from './levels';
import type { DetectionPlan } from './plan';

export interface LevelHits {
  level: number;
  hits: Hits;
}

/** `parts` are indices into the plan's, in rising order. The frame has been read by the first `yield`. */
export function* scanInHeap(
  heap: Heap,
  frame: Frame,
  plan: DetectionPlan,
  parts = [...plan.parts.keys()],
): Steps<LevelHits[]> {
  if (parts.length === 0) return [];
  const scan = plan.bind(heap);
  const image = loadGray(heap, frame);
  const mark = heap.mark();
  const found: LevelHits[] = [];
  let [scaled, room] = [image, MAX_HITS];
  for (const part of parts) {
    const { level } = plan.parts[part];
    if (level !== found[found.length - 1]?.level) {
      heap.rewind(mark);
      scaled = resized(heap, image, plan.levels[level]);
    }
    const hits = heap.scope(() => scan(scaled, part, room));
    found.push({ level, hits });
    room -= hits.length / 3;
    if (room < 0) break;
    yield;
  }
  return found;
}

export async function scanOnGpu(batch: Batch, frame: Frame, plan: DetectionPlan): Promise<LevelHits[]> {
  if (plan.parts.length === 0 || !plan.draw) return [];
  return (await plan.draw(batch, await loadSurface(batch, frame))).map((hits, level) => ({ level, hits }));
}
