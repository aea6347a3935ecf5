// Bytes as ASCII that gzips almost as well as the bytes do. Base64 would hide their repeats from gzip, and
// add a third to the download.
//
// The text starts with the 256 byte values, commonest first, in hexadecimal. Then each of the commonest
// bytes is one character; the others are an escape and one character.

const DIRECT = 89;
const TABLE_LENGTH = 512;

/** @type {() => number[]} The printable characters that need no backslash in a string or a template. */
const alphabet = () =>
  Array.from({ length: 95 }, (_, i) => 32 + i).filter((code) => !'"$\\`'.includes(String.fromCharCode(code)));

/**
 * @param {Uint8Array[]} parts
 * @returns {string[]} One text for each. They share the first one's table, and so unpack only when joined to it.
 */
export function packBytes(parts) {
  const counts = new Uint32Array(256);
  for (const part of parts) for (const byte of part) counts[byte]++;
  const byRank = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const letters = String.fromCharCode(...alphabet());
  const codes = [...counts.keys()].map((byte) => {
    const rank = byRank.indexOf(byte);
    return (rank < DIRECT ? '' : letters[DIRECT - 1 + Math.floor(rank / DIRECT)]) + letters[rank % DIRECT];
  });
  const table = byRank.map((byte) => byte.toString(16).padStart(2, '0')).join('');
  return parts.map((part, i) => (i === 0 ? table : '') + Array.from(part, (byte) => codes[byte]).join(''));
}

/**
 * @param {string} text
 * @returns {Uint8Array<ArrayBuffer>}
 */
export function unpackBytes(text) {
  const byRank = new Uint8Array(256).map((_, rank) => parseInt(text.slice(2 * rank, 2 * rank + 2), 16));
  const digits = new Uint8Array(128);
  alphabet().forEach((code, digit) => (digits[code] = digit));
  const bytes = new Uint8Array(text.length);
  let count = 0;
  for (let i = TABLE_LENGTH; i < text.length; i++) {
    const digit = digits[text.charCodeAt(i)];
    bytes[count++] = byRank[digit < DIRECT ? digit : (digit - DIRECT + 1) * DIRECT + digits[text.charCodeAt(++i)]];
  }
  return bytes.subarray(0, count);
}
