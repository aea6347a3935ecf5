// A model's lists of numbers as short ASCII texts, without loss.
//
// Each number becomes an integer by one of the CODINGS. An integer is folded (0, −1, 1, … to 0, 1, 2, …) and
// written in base 45, lowest digit first; every digit but the last is raised by 45. REPEAT and a count stand
// for so many integers that each equal the one two places before, which covers runs and pairs alike.

const FIRST_DIGIT = 35;
const BASE = 45;
const REPEAT = '~';

/** @typedef {keyof typeof CODINGS} Coding */
/** @typedef {[coding: Coding, text: string]} PackedList */

/** A Haar feature is 16 numbers. Its second rectangle shares most edges with its first, five places before. */
const firstRectangleAt = (/** @type {number[]} */ list, /** @type {number} */ i) =>
  i % 16 >= 6 && i % 16 < 10 ? list[i - 5] : 0;

/** For each coding, the numbers that a list of integers stands for. */
const CODINGS = {
  whole: (/** @type {number[]} */ integers) => integers,
  ramp: (/** @type {number[]} */ integers) => integers.map((integer, i) => integer + i),
  haar: (/** @type {number[]} */ integers) =>
    integers.map((integer, i) => integer + firstRectangleAt(integers, i)),
  millionths: (/** @type {number[]} */ integers) => integers.map((integer) => Math.fround(integer / 1e6)),
  float: (/** @type {number[]} */ integers) => Array.from(new Float32Array(new Int32Array(integers).buffer)),
};

/**
 * @param {number[]} numbers Each a 32-bit integer, or each a 32-bit float.
 * @returns {PackedList} The shortest form that gives them back exactly.
 */
export function packList(numbers) {
  /** @type {[Coding, number[]][]} */
  const candidates = [
    ['whole', numbers.map(Math.round)],
    ['ramp', numbers.map((number, i) => Math.round(number) - i)],
    ['haar', numbers.map((number, i) => Math.round(number - firstRectangleAt(numbers, i)))],
    ['millionths', numbers.map((number) => Math.round(number * 1e6))],
    ['float', Array.from(new Int32Array(new Float32Array(numbers).buffer))],
  ];
  const [shortest] = candidates
    .map(([coding, integers]) => /** @type {PackedList} */ ([coding, writeIntegers(integers)]))
    .filter((packed) => unpackList(packed).every((number, i) => number === numbers[i]))
    .sort((a, b) => a[1].length - b[1].length);
  if (!shortest) throw new Error('These numbers need more than 32 bits.');
  return shortest;
}

/**
 * @param {number[]} integers
 * @returns {string}
 */
function writeIntegers(integers) {
  let text = '';
  for (let i = 0; i < integers.length;) {
    let repeats = 0;
    while (i + repeats < integers.length && integers[i + repeats] === integers[i + repeats - 2]) repeats++;
    text += repeats > 2 ? REPEAT + writeInteger(repeats) : writeInteger(integers[i]);
    i += repeats > 2 ? repeats : 1;
  }
  return text;
}

/**
 * @param {number} integer
 * @returns {string}
 */
function writeInteger(integer) {
  let text = '';
  let rest = integer < 0 ? -2 * integer - 1 : 2 * integer;
  for (; rest >= BASE; rest = Math.floor(rest / BASE))
    text += String.fromCharCode(FIRST_DIGIT + BASE + (rest % BASE));
  return text + String.fromCharCode(FIRST_DIGIT + rest);
}

/**
 * @param {PackedList} packed
 * @returns {number[]}
 */
export function unpackList([coding, text]) {
  /** @type {number[]} */
  const integers = [];
  for (let at = 0; at < text.length;) {
    const isRepeat = text[at] === REPEAT;
    if (isRepeat) at++;
    let folded = 0;
    for (let digit = BASE, place = 1; digit >= BASE; place *= BASE) {
      digit = text.charCodeAt(at++) - FIRST_DIGIT;
      folded += (digit % BASE) * place;
    }
    if (!isRepeat) integers.push(folded % 2 ? (-folded - 1) / 2 : folded / 2);
    else for (let left = folded / 2; left > 0; left--) integers.push(integers[integers.length - 2]);
  }
  return CODINGS[coding](integers);
}
