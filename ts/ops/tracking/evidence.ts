// Whether a close look shows the target, or a picture that is only much like it. cpp/tracking/evidence.cpp says what
// each feature measures, and weights.ts how much it counts.
import { chanceOf, logOddsOf } from '../registration/score';
import type { Agreement } from './agreement';
import { TUNING } from './tuning';
import { WEIGHTS } from './weights';

const LOGGED = ['haze', 'covered', 'opposed', 'reversed', 'overprinted', 'enclosed'] as const;

/** `size` is the log of how many pixels were compared. A difference is harder to see in few. */
type Evidence = Record<'size' | 'differing' | (typeof LOGGED)[number], number>;

export function evidenceOf({ measures }: Agreement): Evidence {
  const evidence = { size: Math.log(measures.visible), differing: measures.differing } as Evidence;
  for (const name of LOGGED) evidence[name] = Math.log(TUNING.leastShare + measures[name]);
  return evidence;
}

/** A near copy differs in scattered details, another of a series in a panel, and another picture in most of its area. */
export function holds(agreement: Agreement, sight: keyof typeof WEIGHTS): boolean {
  const evidence = evidenceOf(agreement);
  const alternatives = Object.values(WEIGHTS[sight]).map((weights) => -logOddsOf(evidence, weights));
  return chanceOf(0, alternatives) >= TUNING.minChance[sight];
}
