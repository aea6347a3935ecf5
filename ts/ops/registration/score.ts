// Turns named evidence for a placement into the chance that it is right, by logistic regression.

/** The log of the odds where all features are 0, and a weight for each that counts. */
export type Weights<Feature extends string> = { bias: number } & Partial<Record<Feature, number>>;

export function logOddsOf<Feature extends string>(
  evidence: Record<Feature, number>,
  weights: Weights<NoInfer<Feature>>,
): number {
  const features = Object.keys(evidence) as Feature[];
  return features.reduce((sum, feature) => sum + (weights[feature] ?? 0) * evidence[feature], weights.bias);
}

/** At most one is right, so each alternative takes from the chance. Unless others are given, the only one is "none". */
export function chanceOf(logOdds: number, alternatives = [0]): number {
  return 1 / alternatives.reduce((sum, other) => sum + Math.exp(other - logOdds), 1);
}
