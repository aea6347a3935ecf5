// Turns named evidence for a placement into the chance that it is right, by logistic regression.

/** A weight for each feature, and the log of the odds where all of them are 0. */
export type Weights<Feature extends string> = Record<Feature | 'bias', number>;

export function logOddsOf<Feature extends string>(
  evidence: Record<Feature, number>,
  weights: Weights<NoInfer<Feature>>,
): number {
  return (Object.keys(evidence) as Feature[]).reduce(
    (sum, feature) => sum + weights[feature] * evidence[feature],
    weights.bias,
  );
}

/** At most one is right, so each alternative takes from the chance. Unless others are given, the only one is "none". */
export function chanceOf(logOdds: number, alternatives = [0]): number {
  return 1 / alternatives.reduce((sum, other) => sum + Math.exp(other - logOdds), 1);
}
