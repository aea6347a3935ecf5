// The one place that chooses among the groups of shaders that score a classifier's windows.
import { runJob, type Batch } from '../../../backends/webgl/batch';
import type { Device } from '../../../backends/webgl/device';
import { atFirstUse } from '../../../base/first-use';
import type { Classifier } from '../definition';
import { dalalTriggsScorer, hasDalalTriggsGeometry } from './dalal-triggs';
import type { Scorer } from './scorer';
import { generalScorer } from './scores';

const SPECIALISED_FIRST = [dalalTriggsScorer, generalScorer];
const GENERAL_ONLY = [generalScorer];

/** Those that can score this classifier, the fastest first. Equal lists are the same object. */
export function scorersFor(classifier: Classifier): Scorer[] {
  return hasDalalTriggsGeometry(classifier) ? SPECIALISED_FIRST : GENERAL_ONLY;
}

const trusted = atFirstUse<Device, Set<Scorer>>(() => new Set());

/** Trusts the first of these that passes a check on this device, and says whether any did. */
export async function trustFirst(
  device: Device,
  scorers: Scorer[],
  passes: (batch: Batch, scorer: Scorer) => Promise<boolean>,
): Promise<boolean> {
  for (const scorer of scorers) {
    if (scorer.suits?.(device) === false) continue;
    // Each has a job of its own, so that what one breaks is thrown away before the next begins.
    const works = await runJob(device, (batch) => passes(batch, scorer)).catch((error: unknown) => {
      if (device.isLost || scorer === generalScorer) throw error;
    });
    if (!works) continue;
    trusted(device).add(scorer);
    return true;
  }
  return false;
}

/** `trustFirst` has passed for this classifier's scorers. */
export function chooseScorer(device: Device, classifier: Classifier): Scorer {
  return scorersFor(classifier).find((scorer) => trusted(device).has(scorer)) as Scorer;
}
