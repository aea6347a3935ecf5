// The log of the odds that a placement is right, from its evidence.
import { logOddsOf } from '../registration/score';
import type { Evidence } from './evidence';
import type { PrintEvidence } from './print';
import { TUNING } from './tuning';
import { WEIGHTS } from './weights';

export type AnyEvidence = Evidence | (Evidence & PrintEvidence);

export function scoreOf(evidence: AnyEvidence): number {
  if (evidence.coverage <= Math.log(TUNING.leastCoverage)) return -Infinity;
  if (!('missing' in evidence)) return logOddsOf(evidence, WEIGHTS.photo);
  // A flat form may be blank or filled in, and the likelier of the two counts.
  const scores = evidence.flat ? [WEIGHTS.blank, WEIGHTS.copy] : [WEIGHTS.sheet];
  return Math.max(...scores.map((weights) => logOddsOf(evidence, weights)));
}
