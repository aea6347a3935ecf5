// Makes recorded calls into the WebAssembly modules again. Runs in Node and in jsc.
//
// A call is [name, arguments, result]. A kernel's goes on with its inputs, its outputs and their checksum. Inputs are
// the ranges of memory that script wrote before it, each as a start, an end and the place of its bytes in `written`.
// Outputs are the ranges that it changed, each as a start and an end.

export const resultOf = (value) => (Number.isFinite(value) ? value : String(value));

/** Any change to one word changes it. */
export function checksum(memory, ranges) {
  const words = new Int32Array(memory.buffer);
  let sum = 0;
  for (let range = 0; range < ranges.length; range += 2) {
    for (let i = ranges[range] >> 2, end = ranges[range + 1] >> 2; i < end; i++)
      sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[i], 0x9e3779b1);
  }
  return sum;
}

/** The name of the first call whose answer is not the recorded one, if any. Core's module comes first. */
export function firstDifference([core, ...others], calls, written) {
  const env = new WebAssembly.Instance(core).exports;
  const exports = Object.assign(
    {},
    env,
    ...others.map((module) => new WebAssembly.Instance(module, { env }).exports),
  );
  for (const [name, args, result, inputs = [], outputs, expected] of calls) {
    for (let i = 0; i < inputs.length; i += 3) {
      const [start, end, from] = [inputs[i], inputs[i + 1], inputs[i + 2]];
      new Uint8Array(exports.memory.buffer).set(written.subarray(from, from + end - start), start);
    }
    if (resultOf(exports[name](...args)) !== result) return name;
    if (outputs && checksum(exports.memory, outputs) !== expected) return name;
  }
  return undefined;
}
