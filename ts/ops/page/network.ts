// A perceptron with one hidden layer of rectified linear units. The output adds the even units and subtracts the odd
// ones, so it has no weights of its own.

/** A weight is written as one character: so many steps above or below that of `ZERO_CODE`. */
export const WEIGHT_STEP = 0.2;
export const ZERO_CODE = 80;

/** The weights of each hidden unit in turn, one for each cue. */
export function weightsOf(text: string): Float32Array {
  return new Float32Array(text.length).map((_, i) => (text.charCodeAt(i) - ZERO_CODE) * WEIGHT_STEP);
}

export function logOddsOf(weights: Float32Array, cues: Float32Array): number {
  const count = cues.length;
  let odds = 0;
  for (let at = 0; at < weights.length; at += 2 * count) {
    let plus = 0;
    let minus = 0;
    for (let i = 0; i < count; i++) {
      plus += weights[at + i] * cues[i];
      minus += weights[at + count + i] * cues[i];
    }
    odds += plus + Math.abs(plus) - minus - Math.abs(minus);
  }
  return odds / 2;
}

/** From −1 to 1, and a half at `scale`, so that no one sample or cue can outweigh the rest. */
export function soften(value: number, scale: number): number {
  return value / (Math.abs(value) + scale);
}
