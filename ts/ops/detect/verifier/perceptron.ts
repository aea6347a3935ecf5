// A multilayer perceptron of real weights, as a network in whole numbers. With one layer it is a linear classifier.
// Nothing says how large its units get, so each is scaled by a bound that follows from its weights.
import {
  convolutionOf,
  MOST_UNIT,
  type CheckedNetwork,
  type Layer,
  type PatchEvaluator,
} from '../../network';

export interface DenseLayer {
  /** For each output in turn, one weight for each input. */
  weights: Float64Array;
  biases: Float64Array;
}

export interface Perceptron {
  /** Its input is a row of bytes. It gives the outputs twice: in coarse units, and in fine ones that may saturate. */
  network: CheckedNetwork;
  /** For each output, what a coarse unit is worth, and its bias. */
  worths: Float64Array;
  biases: Float64Array;
}

/** Fine units to a coarse one. Real inputs stay far below the worst case, which the coarse ones are made for. */
const FINE = 32;

const total = (list: Float64Array, term: (value: number) => number): number =>
  list.reduce((sum, value) => sum + term(value), 0);

export function perceptronOf(dense: DenseLayer[]): Perceptron {
  const layers: Layer[] = [];
  let worths = new Float64Array(dense[0].weights.length / dense[0].biases.length).fill(1);
  dense.forEach(({ weights, biases }, input) => {
    const { length } = worths;
    const mostInput = input > 0 ? MOST_UNIT : 255;
    const isHidden = input < dense.length - 1;
    const perUnit = weights.map((weight, i) => weight * worths[i % length]);
    const starts = new Float64Array(biases.length);
    worths = biases.map((bias, unit) => {
      const own = perUnit.subarray(unit * length, (unit + 1) * length);
      const span = mostInput * total(own, Math.abs);
      if (!isHidden) return span / MOST_UNIT || 1;
      const rise = mostInput * total(own, (weight) => Math.max(weight, 0));
      // A lower bias would leave the unit just as dead.
      starts[unit] = Math.max(bias, -rise);
      // Worst cases compound from layer to layer. Hidden units come nowhere near theirs all at once, so together
      // they are taken to be no longer than a vector with two at their bounds.
      const likely = input > 0 ? mostInput * Math.sqrt(2 * total(own, (weight) => weight * weight)) : span;
      return (Math.min(Math.max(rise, span / 2), likely) + Math.max(bias, 0)) / MOST_UNIT || 1;
    });
    const kernel = { width: input > 0 ? 1 : length, height: 1 };
    for (const gain of isHidden ? [1] : [1, FINE]) {
      const inUnits = perUnit.map((weight, i) => (gain * weight) / worths[Math.floor(i / length)]);
      const shape = { input, kernel, least: isHidden ? 0 : -MOST_UNIT, most: MOST_UNIT };
      layers.push(
        convolutionOf(
          inUnits,
          starts.map((start, unit) => start / worths[unit]),
          mostInput,
          shape,
        ),
      );
    }
  });
  const outputs = [
    { tensor: dense.length, scale: 1 },
    { tensor: dense.length + 1, scale: 1 / FINE },
  ];
  return {
    network: { channels: 1, offset: 0, layers, outputs },
    worths,
    biases: dense[dense.length - 1].biases,
  };
}

/** One real output for one item of the batch that has just run. */
export function outputOf(
  { worths, biases }: Perceptron,
  evaluator: PatchEvaluator,
  item: number,
  output: number,
): number {
  const units = evaluator.units();
  const fine = units[evaluator.outputOf(item, 1) + output];
  const coarse = Math.abs(fine) < MOST_UNIT ? fine / FINE : units[evaluator.outputOf(item, 0) + output];
  return coarse * worths[output] + biases[output];
}
