// From a model and its options to a plan.
import type { View } from '../../input/view';
import { cascadeScanner } from '../cascade/scanner';
import { hogScanner } from '../hog/scanner';
import type { DetectionModel } from './model';
import type { Search } from './options';
import { planDetection, type DetectionPlan, type Scanner } from './plan';

/** What to seek, and how. */
export interface Quest {
  model: DetectionModel;
  search: Search;
}

export function scannerOf({ model, search }: Quest): Scanner {
  const detector = search.minNeighbors === 0 ? model.detector : model.proposer;
  return 'featureType' in detector ? cascadeScanner(detector) : hogScanner(detector, search);
}

export function planOf(quest: Quest, view: View): DetectionPlan {
  return planDetection(view, scannerOf(quest), quest.search, quest.model.defaults);
}

export function workloadOf(quest: Quest): string {
  const { scaleFactor, minSize, maxSize, enlarge, tilt, leastTilted } = quest.search;
  // By octave, so that sizes that follow an object from frame to frame are timed together.
  const octaves = [minSize, maxSize].map(({ height }) => Math.clz32(height));
  return [scannerOf(quest).workload, scaleFactor, octaves, enlarge, tilt, leastTilted].join(' ');
}
