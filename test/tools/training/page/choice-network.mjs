// Trains the perceptron of cpp/page/probe.cpp to choose among options, with Adam (Kingma and Ba, 2015) on the softmax
// of their log-odds. It draws all chance from a seed, so the same examples give the same weights.
import { seededRandom } from '../../../conformance/inputs.mjs';

const BATCH = 32;
const MAX_STEPS = 45;
// For this last share of the training, the network runs on its weights as they will be stored.
const ROUNDED_SHARE = 0.25;

/**
 * Adds the gradient of an example's loss. `cues` holds those of each option in turn. The loss is the negative log of
 * the chance of the options, each times its merit.
 */
function addGradient({ cues, merits }, weights, units, sums, gradient) {
  const width = weights.length / units;
  const odds = merits.map((_, option) => {
    let total = 0;
    for (let unit = 0; unit < units; unit++) {
      let sum = 0;
      for (let i = 0; i < width; i++) sum += weights[unit * width + i] * cues[option * width + i];
      sums[option * units + unit] = sum;
      if (sum > 0) total += unit % 2 ? -sum : sum;
    }
    return Math.exp(total);
  });
  const all = odds.reduce((sum, each) => sum + each, 0);
  const right = odds.reduce((sum, each, option) => sum + each * merits[option], 0);
  odds.forEach((each, option) => {
    const slope = each / all - (each * merits[option]) / right;
    if (!(Math.abs(slope) > 1e-3)) return;
    for (let unit = 0; unit < units; unit++) {
      if (sums[option * units + unit] <= 0) continue;
      const signed = unit % 2 ? -slope : slope;
      for (let i = 0; i < width; i++) gradient[unit * width + i] += signed * cues[option * width + i];
    }
  });
}

/** Gives the weights of `units` hidden units, in whole multiples of `step`. `decay` draws them to 0. */
export function trainNetwork(examples, { units, epochs, decay, step, rate }) {
  const random = seededRandom(1);
  const { cues, merits } = examples.find((example) => example.merits.length);
  const weights = Float64Array.from(
    { length: (units * cues.length) / merits.length },
    () => (random() - 0.5) / 2,
  );
  const [gradient, mean, square] = [0, 1, 2].map(() => new Float64Array(weights.length));
  const sums = new Float64Array(
    units * examples.reduce((most, each) => Math.max(most, each.merits.length), 0),
  );
  const rounded = () =>
    weights.map((weight) => step * Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(weight / step))));
  const batches = Math.ceil((epochs * examples.length) / BATCH);
  for (let batch = 1; batch <= batches; batch++) {
    const left = 1 - batch / batches;
    const used = left < ROUNDED_SHARE ? rounded() : weights;
    gradient.fill(0);
    for (let i = 0; i < BATCH; i++)
      addGradient(examples[Math.floor(random() * examples.length)], used, units, sums, gradient);
    for (let i = 0; i < weights.length; i++) {
      const slope = gradient[i] / BATCH + decay * weights[i];
      mean[i] += 0.1 * (slope - mean[i]);
      square[i] += Math.max(0.002, 1 / batch) * (slope * slope - square[i]);
      weights[i] -= (rate * left * mean[i]) / (Math.sqrt(square[i]) + 1e-8);
    }
  }
  return Array.from(rounded(), (weight) => Math.round(weight / step));
}
