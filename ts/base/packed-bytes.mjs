// Bytes as ASCII that gzips almost as well as the bytes do. Base64 would hide their repeats from gzip, and
// add a third to the download.
//
// The text starts with the 256 byte values, commonest first, in hexadecimal. Then each of the commonest
// bytes is one character; the others are an escape and one character.

const FIRST = 35;
const DIRECT = 90;
const TABLE_LENGTH = 512;

/**
 * @param {Uint8Array} bytes
 * @param {Uint8Array} [sample] What sets the order of the values. Neighbouring texts gzip better in one order.
 * @returns {string}
 */
export function packBytes(bytes, sample = bytes) {
  const counts = new Uint32Array(256);
  for (const byte of sample) counts[byte]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const codes = [...counts.keys()].map((byte) => {
    const rank = byRank.indexOf(byte);
    const escape = rank < DIRECT ? '' : String.fromCharCode(FIRST + DIRECT - 1 + Math.floor(rank / DIRECT));
    return escape + String.fromCharCode(FIRST + (rank % DIRECT));
  });
  const table = byRank.map((byte) => byte.toString(16).padStart(2, '0'));
  return table.join('') + Array.from(bytes, (byte) => codes[byte]).join('');
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpackBytes(text) {
  const byRank = new Uint8Array(256).map((_, rank) => parseInt(text.slice(2 * rank, 2 * rank + 2), 16));
  const bytes = new Uint8Array(text.length);
  let count = 0;
  for (let i = TABLE_LENGTH; i < text.length; i++) {
    const code = text.charCodeAt(i) - FIRST;
    bytes[count++] =
      byRank[code < DIRECT ? code : (code - DIRECT + 1) * DIRECT + text.charCodeAt(++i) - FIRST];
  }
  return bytes.subarray(0, count);
}
