// Decodes the embedded modules, which are in Igor Pavlov's LZMA format with lc = 2, lp = 0 and pb = 0. Left to gzip
// they would be a quarter larger, since its window is too short to see what the two builds share. Browsers have no
// decoder for it, and those of libraries cost half of the gain.

const HEADER_BYTES = 13;

// Where each kind of probability starts. The first six have one for each of the twelve states.
const IS_MATCH = 0;
const IS_REPEAT = 12;
const IS_NOT_LATEST = 24;
const IS_NOT_SECOND = 36;
const IS_NOT_THIRD = 48;
const IS_LONG = 60;
const LOW_BITS = 72;
const MATCH_LENGTHS = 88;
const REPEAT_LENGTHS = 362;
const SLOTS = 636;
const SHORT_DISTANCES = 892;
const LITERALS = 1008;
const LITERAL_TABLE = 768;

/** In the states from this one up, the last thing decoded was a match. */
const AFTER_MATCH = 7;

/** The first `length` bytes of a stream, given with one character a byte. It trusts the stream. */
export function decodeLzma(stream: string, length: number): Uint8Array<ArrayBuffer> {
  const odds = new Uint16Array(LITERALS + 4 * LITERAL_TABLE).fill(1024);
  // The range and the code. As variables, numbers this large would be allocated at every step.
  const coder = Uint32Array.of(0, 0);
  let at = HEADER_BYTES;
  const shift = (): void => {
    coder[0] <<= 8;
    coder[1] = (coder[1] << 8) | stream.charCodeAt(at++);
  };
  while (at < HEADER_BYTES + 5) shift();
  coder[0] = -1;

  const bit = (index: number): number => {
    const chance = odds[index];
    const bound = (coder[0] >>> 11) * chance;
    const isOne = coder[1] >= bound;
    if (isOne) coder[1] -= bound;
    coder[0] = isOne ? coder[0] - bound : bound;
    odds[index] = isOne ? chance - (chance >> 5) : chance + ((2048 - chance) >> 5);
    if (coder[0] >>> 24 === 0) shift();
    return isOne ? 1 : 0;
  };
  const evenBit = (): number => {
    const isOne = coder[1] >= (coder[0] >>>= 1);
    if (isOne) coder[1] -= coder[0];
    if (coder[0] >>> 24 === 0) shift();
    return isOne ? 1 : 0;
  };
  const highestFirst = (tree: number, count: number): number => {
    let node = 1;
    while (node >> count === 0) node = 2 * node + bit(tree + node);
    return node - (1 << count);
  };
  const lowestFirst = (tree: number, count: number): number => {
    const bits = highestFirst(tree, count);
    let value = 0;
    for (let i = 0; i < count; i++) value = 2 * value + ((bits >> i) & 1);
    return value;
  };

  /** After a match, the byte that would have continued it is context for as long as the bits agree. */
  const literal = (previous: number, continuation: number, agrees: boolean): number => {
    const table = LITERALS + LITERAL_TABLE * (previous >> 6);
    let node = 1;
    for (let i = 7; i >= 0; i--) {
      const expected = (continuation >> i) & 1;
      node = 2 * node + bit(table + node + (agrees ? 256 << expected : 0));
      agrees &&= (node & 1) === expected;
    }
    return node;
  };
  const extraLength = (table: number): number => {
    if (!bit(table)) return highestFirst(table + 2, 3);
    return bit(table + 1) ? 16 + highestFirst(table + 18, 8) : 8 + highestFirst(table + 10, 3);
  };
  const gap = (extra: number): number => {
    const slot = highestFirst(SLOTS + 64 * Math.min(extra, 3), 6);
    const count = (slot >> 1) - 1;
    let value = 2 | (slot & 1);
    if (slot < 4) return slot;
    if (slot < 14) return (value << count) + lowestFirst(SHORT_DISTANCES + (value << count) - slot, count);
    for (let i = 4; i < count; i++) value = 2 * value + evenBit();
    return 16 * value + lowestFirst(LOW_BITS, 4);
  };

  const bytes = new Uint8Array(length);
  // The last four distances, latest first.
  const distances = [1, 1, 1, 1];
  for (let end = 0, state = 0; end < length; ) {
    const followsMatch = state >= AFTER_MATCH;
    if (!bit(IS_MATCH + state)) {
      bytes[end] = literal(end && bytes[end - 1], end && bytes[end - distances[0]], followsMatch);
      end++;
      state = Math.max(0, state - (state < 10 ? 3 : 6));
      continue;
    }
    let count = 1;
    if (bit(IS_REPEAT + state)) {
      const age = bit(IS_NOT_LATEST + state) && (bit(IS_NOT_SECOND + state) ? 2 + bit(IS_NOT_THIRD + state) : 1);
      distances.unshift(distances.splice(age, 1)[0]);
      if (age > 0 || bit(IS_LONG + state)) count = 2 + extraLength(REPEAT_LENGTHS);
      state = followsMatch ? 11 : count > 1 ? 8 : 9;
    } else {
      count = 2 + extraLength(MATCH_LENGTHS);
      distances.pop();
      distances.unshift(1 + gap(count - 2));
      state = followsMatch ? 10 : 7;
    }
    for (; count > 0 && end < length; count--, end++) bytes[end] = bytes[end - distances[0]];
  }
  return bytes;
}
