// What the steps of a detection hand on to each other, for every kind of model.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { Steps } from '../../base/tasks';
import type { View } from '../../input/view';
import type { Hits, ScanPart } from '../image/windows';
import type { CheckedDefaults } from './model';
import type { Candidate, Examine } from './poses';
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
  /** Absent if the plan needs none. A heap makes it faster, and changes no result. */
  examiner?(heap?: Heap): Examine;
  /** Those of a dense network, if its scan has merged and examined them already. */
  objects?: Candidate[];
}

/** One thread's work on the view, whose planes it leaves unchanged. Nothing is scanned once anything has been examined. */
export interface PartScan {
  /** `parts` index the plan's. It stops early when there are too many hits. */
  scan(parts: number[]): Steps<LevelHits[]>;
  examine?: Examine;
}

export type OpenScan = (planes: HeapImage[]) => Steps<PartScan>;
