// From a model and its options to a plan.
import type { View } from '../../input/view';
import { cascadeScanner } from '../cascade/scanner';
import { hogScanner } from '../hog/scanner';
import type { Scanner } from '../image/windows';
import type { DetectionModel } from './model';
import type { Search } from './search';
import { planDetection, type DetectionPlan } from './plan';

/** What to seek, and how. */
export interface DetectionRequest {
  model: DetectionModel;
  search: Search;
}

export function scannerOf({ model, search }: DetectionRequest): Scanner {
  const detector = search.minNeighbors === 0 ? model.detector : model.proposer;
  return 'featureType' in detector ? cascadeScanner(detector) : hogScanner(detector, search);
}

export function planOf(request: DetectionRequest, view: View): DetectionPlan {
  return planDetection(view, scannerOf(request), request.search, request.model.defaults);
}

export function workloadOf(request: DetectionRequest): string {
  const { scaleFactor, minSize, maxSize, enlarge, tilt, leastTilted } = request.search;
  // By octave, so that sizes that follow an object from frame to frame are timed together.
  const octaves = [minSize, maxSize].map(({ height }) => Math.clz32(height));
  return [scannerOf(request).workload, scaleFactor, octaves, enlarge, tilt, leastTilted].join(' ');
}
