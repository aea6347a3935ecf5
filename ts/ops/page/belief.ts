// Whether a followed outline is a page, by Wald's sequential test. A video gives whatever is oblong many chances to pass
// for a page once, so no frame decides alone unless it is clear: each adds its evidence, for or against.
import type { Size } from '../../base/rectangles';
import { oddsOf, type Outline } from './ranking';
import { TUNING } from './tuning';

export interface Belief {
  /** That of all frames so far. */
  evidence: number;
  /** Whether that has ever been enough to report the page. */
  isShown: boolean;
}

/** A clip's first frame is the one chance that a photo has too, so any evidence for a page is enough. */
export const AT_FIRST_FRAME: Belief = { evidence: 0, isShown: true };

/** The logarithm of an outline's odds over the least that a page in a photo needs. */
export function evidenceOf({ corners: [a, b, c, d], confidence }: Outline, frame: Size): number {
  const area = ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2;
  const aim = Math.min(1, area / (frame.width * frame.height) / TUNING.tracker.aimedShare);
  return Math.log((aim * aim * oddsOf(confidence)) / oddsOf(TUNING.confidence));
}

/** After one more frame's evidence. Nothing, once more has told against the page than for it. */
export function believed(last: Belief | undefined, added: number): Belief | undefined {
  const { shownEvidence, mostEvidence } = TUNING.tracker;
  const evidence = Math.min((last?.evidence ?? 0) + added, mostEvidence);
  if (evidence < 0) return undefined;
  return { evidence, isShown: evidence >= shownEvidence || !!last?.isShown };
}
