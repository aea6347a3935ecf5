import type { Backend, Stage } from '../core/backend';
import { atFirstUse } from '../core/first-use';
import type { Frame } from '../core/frame';
import type { Size } from '../core/geometry';
import { workloadOf } from '../core/hog-definition';
import { checkPadding, planSearch, type HogSearch } from '../core/hog-scans';
import { isUsual } from '../core/hog-usual';
import type { Hits, ScanLevel } from '../core/scan-levels';
import { checkHogModel } from '../models/check-hog-model';

export interface HogDetector {
  window: Size;
  /** As in `PortableJob`. `detect` adds its scales to the workload. */
  stages: Stage[];
  workload: string;
  /** The hits of each level, whose x and y are negative in the padding. */
  scan(backend: Backend, frame: Frame, levels: ScanLevel[]): Hits[] | Promise<Hits[]>;
}

const classifierOf = atFirstUse(checkHogModel);

/** Checks `model`, and copies it at its first use. */
export function detectHog(model: object, options: HogSearch): HogDetector {
  const classifier = classifierOf(model);
  const { stride, padding } = options;
  checkPadding(classifier, padding);
  return {
    window: classifier.windowSize,
    stages: [isUsual(classifier) ? 'usual-hog-detector' : 'hog-detector'],
    workload: `${workloadOf(classifier)} ${classifier.weights.length} ${stride.width} ${stride.height}`,
    scan: (backend, frame, levels) => backend.findWindows(frame, planSearch(classifier, levels, options)),
  };
}
