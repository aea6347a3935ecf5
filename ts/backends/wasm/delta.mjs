// The scalar module as its differences from the SIMD one. They share most of their code, but too far apart for
// gzip's window to see it.
//
// A delta is a count of literal bytes, those bytes, and then steps of three LEB128 numbers: how many literals
// to take, how many bytes to copy from the base, and where in the base they start.

/** Shorter repeats are cheaper left to gzip. */
const MIN_COPY = 12;
/** A copy that goes on where the last one left off costs less, since its position is 0. */
const MIN_CONTINUED_COPY = 5;

/** @type {(value: number) => number[]} */
const leb128 = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...leb128(value >> 7)]);

/**
 * @param {Uint8Array} base
 * @param {Uint8Array} target
 * @returns {Uint8Array}
 */
export function makeDelta(base, target) {
  /** @type {(bytes: Uint8Array, at: number) => string} */
  const keyAt = (bytes, at) => String.fromCharCode(...bytes.subarray(at, at + MIN_COPY));
  const startsByKey = /** @type {Map<string, number[]>} */ (new Map());
  base.forEach((_, at) =>
    startsByKey.set(keyAt(base, at), [...(startsByKey.get(keyAt(base, at)) ?? []), at]),
  );

  const [literals, steps] = /** @type {number[][]} */ ([[], []]);
  let [at, pending, next] = [0, 0, 0];
  /** @type {(start: number) => { start: number, length: number }} */
  const copyFrom = (start) => {
    let length = 0;
    while (at + length < target.length && base[start + length] === target[at + length]) length++;
    return { start, length };
  };
  while (at < target.length) {
    const continued = copyFrom(next);
    const [longest] = (startsByKey.get(keyAt(target, at)) ?? [])
      .map(copyFrom)
      .sort((a, b) => b.length - a.length);
    const continues = continued.length >= Math.max(MIN_CONTINUED_COPY, (longest?.length ?? 0) - 3);
    const copy = continues ? continued : longest;
    if (copy) {
      steps.push(...[pending, copy.length, continues ? 0 : copy.start + 1].flatMap(leb128));
      [at, pending, next] = [at + copy.length, 0, copy.start + copy.length];
    } else {
      literals.push(target[at]);
      [at, pending, next] = [at + 1, pending + 1, next + 1];
    }
  }
  return Uint8Array.from([leb128(literals.length), literals, steps, leb128(pending), 0, 0].flat());
}

/**
 * @param {Uint8Array} base
 * @param {Uint8Array} delta
 * @returns {Uint8Array<ArrayBuffer>} The target that `makeDelta` was given.
 */
export function applyDelta(base, delta) {
  let at = 0;
  /** @type {() => number} */
  const read = () => (delta[at] < 128 ? delta[at++] : (delta[at++] & 127) + 128 * read());
  const literalCount = read();
  let [literal, next, length] = [at, 0, 0];
  const pieces = [];
  for (at += literalCount; at < delta.length;) {
    const [taken, copied, position] = [read(), read(), read()];
    const start = position ? position - 1 : next + taken;
    pieces.push(delta.subarray(literal, (literal += taken)), base.subarray(start, (next = start + copied)));
    length += taken + copied;
  }
  const target = new Uint8Array(length);
  pieces.reduce((offset, piece) => (target.set(piece, offset), offset + piece.length), 0);
  return target;
}
