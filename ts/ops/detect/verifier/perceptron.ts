// A multilayer perceptron with rectified hidden units. With one layer it is a linear classifier.

export interface DenseLayer {
  /** For each output in turn, one weight for each input. */
  weights: Float32Array;
  biases: Float32Array;
}

/** Makes the function that evaluates the layers. Its result is overwritten by its next call. */
export function perceptronOf(layers: DenseLayer[]): (features: Uint8Array) => Float64Array {
  const first = new Float64Array(layers[0].weights.length / layers[0].biases.length);
  const results = layers.map(({ biases }) => new Float64Array(biases.length));
  return (features) => {
    first.set(features);
    return layers.reduce(
      (inputs, layer, i) => apply(layer, inputs, results[i], i < layers.length - 1),
      first,
    );
  };
}

function apply<Outputs extends Float64Array>(
  { weights, biases }: DenseLayer,
  inputs: Float64Array,
  outputs: Outputs,
  isHidden: boolean,
): Outputs {
  const count = inputs.length;
  for (let unit = 0, at = 0; unit < outputs.length; unit++) {
    // Three sums at once hide the latency of an addition.
    let a = biases[unit];
    let b = 0;
    let c = 0;
    let i = 0;
    for (; i + 2 < count; i += 3, at += 3) {
      a += weights[at] * inputs[i];
      b += weights[at + 1] * inputs[i + 1];
      c += weights[at + 2] * inputs[i + 2];
    }
    for (; i < count; i++) a += weights[at++] * inputs[i];
    outputs[unit] = isHidden ? Math.max(0, a + b + c) : a + b + c;
  }
  return outputs;
}
