// What the steps of a detection hand on to each other, for every kind of model.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Steps } from '../../base/tasks';
import type { View } from '../../input/view';
import type { Hits, ScanPart } from '../image/windows';
import type { CheckedDefaults } from './model';
import type { Candidate } from './poses';
import type { Sampler } from './sampler';
import type { Search } from './search';

/** What the plans of all kinds of model have. */
export interface Plan {
  /** Its size is that of the working image, which may be enlarged. */
  view: View;
  search: Search;
  defaults: CheckedDefaults;
  parts: (ScanPart & { pass: number })[];
  /** How much work it is, as the pixels of all scaled images that a cascade would scan in that time. */
  pixels: number;
}

export interface LevelHits {
  pass: number;
  level: number;
  /** Windows, or the cells of a dense network. */
  hits: Hits;
}

export interface Scanned {
  found: LevelHits[];
  /** Makes a sampler of the working image as it was scanned. Absent if the plan needs none. */
  sampler?(heap?: Heap): Sampler;
  /** Those of a dense network, or how to get them once the hits of all parts are together. */
  objects?: Candidate[] | ((found: LevelHits[]) => Steps<Candidate[]>);
}

/** Scans some or all parts of the view, and leaves its planes unchanged. `parts` index the plan's, in rising order. */
export type Scan = (planes: HeapImage[], parts?: number[]) => Steps<Scanned>;
