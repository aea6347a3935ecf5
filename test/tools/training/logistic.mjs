// Logistic regression with a ridge, by Newton steps on one weight at a time. It uses no chance.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { format, resolveConfig } from 'prettier';

const SWEEPS = 1500;

/**
 * Each example is `{ evidence, isRight }`. `signs` has 1 for a feature that may only speak for a placement, -1 for one
 * that may only speak against it, and 0 for either. That keeps the score sane on pairs unlike the examples.
 */
export function fitLogistic(examples, signs, ridge) {
  const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const terms = Object.entries(signs).map(([name, sign]) => {
    const values = examples.map(({ evidence }) => evidence[name]);
    const centre = mean(values);
    const spread = Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) || 1;
    return {
      name,
      sign,
      centre,
      spread,
      ridge,
      weight: 0,
      values: values.map((value) => (value - centre) / spread),
    };
  });
  const bias = { sign: 0, ridge: 0, weight: 0, values: examples.map(() => 1) };
  const logOdds = new Float64Array(examples.length);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const term of [bias, ...terms]) {
      let [slope, curvature] = [-term.ridge * term.weight, term.ridge];
      examples.forEach(({ isRight }, i) => {
        const chance = 1 / (1 + Math.exp(-logOdds[i]));
        slope += (Number(isRight) - chance) * term.values[i];
        curvature += chance * (1 - chance) * term.values[i] ** 2;
      });
      const wanted = term.weight + slope / curvature;
      const step = (wanted * term.sign < 0 ? 0 : wanted) - term.weight;
      term.weight += step;
      term.values.forEach((value, i) => (logOdds[i] += step * value));
    }
  }
  return {
    bias: terms.reduce((sum, { weight, centre, spread }) => sum - (weight * centre) / spread, bias.weight),
    ...Object.fromEntries(terms.map(({ name, weight, spread }) => [name, weight / spread])),
  };
}

/** Writes the weights of a job. Those that round to 0 are left out. */
export async function writeScores(job, weights) {
  const filepath = fileURLToPath(new URL(`../../../ts/ops/${job}/weights.ts`, import.meta.url));
  const rounded = (_, value) => (typeof value === 'number' ? Number(value.toFixed(2)) || undefined : value);
  const text = `// Written by test/tools/training/fit-verifier.mjs.\nexport const WEIGHTS = ${JSON.stringify(weights, rounded)};`;
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
