// The first step of a detection: which scaled images there are, and how their windows are cut into parts.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Batch } from '../../backends/webgl/batch';
import type { Surface } from '../../backends/webgl/surface';
import type { Size } from '../../base/rectangles';
import { mapToSource, type View } from '../../input/view';
import type { GpuCheck } from '../../runtime/operation';
import { planLevels, type Hits, type ScanLevel, type ScanRules } from './levels';
import type { Search } from './options';

/** Windows of one level that can be scanned apart from all others. */
export interface ScanPart {
  level: number;
  /** In any unit, the same for all parts of a plan. */
  cost: number;
}

export interface WindowPlan {
  /** In the order of their levels. */
  parts: ScanPart[];
  /** Readies the model in the heap. What it returns scans `parts[part]`, and may stop at over `maxHits`. */
  bind(heap: Heap): (scaled: HeapImage, part: number, maxHits: number) => Hits;
  /** Scans all parts on the GPU, and gives the hits of each level. */
  draw?(batch: Batch, source: Surface): Promise<Hits[]>;
}

/** What a kind of model brings to a detection. */
export interface Scanner {
  window: Size;
  rules: ScanRules;
  /** Absent where it has no shaders. */
  gpuChecks?: GpuCheck[];
  /** What decides its cost, as text. */
  workload?: string;
  plan(levels: ScanLevel[]): WindowPlan;
}

export interface DetectionPlan extends WindowPlan {
  view: View;
  search: Search;
  rules: ScanRules;
  levels: ScanLevel[];
}

/** It reads no pixels, and so comes out the same on every thread. */
export function planDetection(view: View, scanner: Scanner, search: Search): DetectionPlan {
  const { window, rules } = scanner;
  const { x, y } = mapToSource(view);
  const levels = planLevels(view.size, { width: x.scale, height: y.scale }, window, search, rules);
  return { ...scanner.plan(levels), view, search, rules, levels };
}
