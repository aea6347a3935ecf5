// Fits a conditional logit model by Newton's method. Each example is a choice among some options, or of none of them,
// and an option's log-odds against none are the dot product of its cues with the weights.

const STEPS = 12;

const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix, vector) {
  const rows = matrix.map((row, i) => [...row, vector[i]]);
  rows.forEach((pivot, i) => {
    for (const row of rows.filter((other) => other !== pivot)) {
      const share = row[i] / pivot[i];
      pivot.forEach((value, k) => (row[k] -= share * value));
    }
  });
  return rows.map((row, i) => row.at(-1) / row[i]);
}

function addExample({ options, importance }, weights, gradient, hessian) {
  const odds = options.map(({ cues }) => Math.exp(dot(cues, weights)));
  const total = odds.reduce((sum, value) => sum + value, 1);
  const rightTotal = odds.reduce((sum, value, i) => sum + (options[i].isRight ? value : 0), 0);
  const expected = new Float64Array(weights.length);
  const addSquare = (vector, scale) => {
    for (let i = 0; i < vector.length; i++) {
      for (let k = 0; k < vector.length; k++) hessian[i][k] += scale * vector[i] * vector[k];
    }
  };
  options.forEach(({ cues, isRight }, option) => {
    const chance = odds[option] / total;
    const target = isRight ? odds[option] / rightTotal : 0;
    for (let i = 0; i < cues.length; i++) {
      gradient[i] += importance * (target - chance) * cues[i];
      expected[i] += chance * cues[i];
    }
    if (chance > 1e-4) addSquare(cues, importance * chance);
  });
  addSquare(expected, -importance);
}

/**
 * `examples` are `{ options: [{ cues, isRight }], importance }`. Where no option is right, none should be chosen.
 * A ridge penalty of strength `pull` draws the weights to `prior`.
 */
export function fitWeights(examples, prior, pull) {
  let weights = prior;
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, i) => pull * (prior[i] - weight));
    const hessian = prior.map((_, i) => Float64Array.from(prior, (__, k) => (i === k ? pull : 0)));
    for (const example of examples) addExample(example, weights, gradient, hessian);
    const change = solve(hessian, gradient);
    // Full steps overshoot far from the optimum.
    const scale = Math.min(1, 3 / Math.max(...change.map(Math.abs)));
    weights = weights.map((weight, i) => weight + scale * change[i]);
  }
  return weights;
}

/** The option that `weights` choose, if any. */
export function choose({ options }, weights) {
  const odds = options.map(({ cues }) => dot(cues, weights));
  return options[odds.indexOf(Math.max(0, ...odds))];
}
