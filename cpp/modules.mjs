// Each folder of cpp/ that exports a function is one WebAssembly module, and all share the memory of `core`:
//
//   a stack, which the others use in turn | the constants of each | core's constants and stack | the arena
import { dirname } from 'node:path/posix';
import { exports } from './declarations.mjs';
import { includesOf, reachable, translationUnits } from './sources.mjs';

/**
 * @typedef {object} Module
 * @property {string} name Its folder.
 * @property {string[]} exports
 * @property {string[]} units Its own sources, and those that it borrows through another folder's headers.
 * @property {string[]} flags For the linker.
 * @property {number} end The address before which its constants must end.
 */

export const CORE = 'core';
const PAGE_BYTES = 2 ** 16;
const STACK_BYTES = PAGE_BYTES;
const USUAL_ROOM = 4096;
/** Those that need more bytes for their constants and tables. @type {Record<string, number>} */
const ROOM = { orb: 32768 };

/** @type {(file: string) => string[]} The headers that it includes, and the source behind it if it is one. */
const neededBy = (file) =>
  [...includesOf(file), ...translationUnits.filter((unit) => unit === file.replace(/\.h$/, '.cpp'))].filter(
    (other) => dirname(other) !== CORE,
  );

const folders = [...new Set(exports.map(({ file }) => dirname(file)))];
const names = [...folders.filter((name) => name !== CORE).sort(), CORE];

/** @type {(place: number) => number} Where the constants of the module at this place in `names` start. */
const startOf = (place) =>
  names.slice(0, place).reduce((sum, name) => sum + (ROOM[name] ?? USUAL_ROOM), STACK_BYTES);

/** @type {(place: number) => string[]} */
function layoutFlags(place) {
  const memory = `-sINITIAL_MEMORY=${PAGE_BYTES * Math.ceil(startOf(place + 1) / PAGE_BYTES)}`;
  if (names[place] === CORE) return [memory, '-sSTACK_SIZE=1024', `-sGLOBAL_BASE=${startOf(place)}`];
  return [
    ...[memory, `-sSTACK_SIZE=${STACK_BYTES}`, '-Wl,--stack-first', `-Wl,--global-base=${startOf(place)}`],
    // What is left undefined is imported from core.
    ...['-sIMPORTED_MEMORY', '-sERROR_ON_UNDEFINED_SYMBOLS=0'],
  ];
}

/** @type {Module[]} */
export const modules = names.map((name, place) => {
  const own = translationUnits.filter((unit) => dirname(unit) === name);
  return {
    name,
    exports: exports.filter(({ file }) => dirname(file) === name).map((declared) => declared.name),
    units: reachable(own, neededBy).filter((file) => translationUnits.includes(file)),
    flags: layoutFlags(place),
    end: startOf(place + 1),
  };
});

/** @type {(name: string, build: string) => string} The name of a module's file in cpp/built/. */
export const fileOf = (name, build) => `${name.replaceAll('/', '-')}.${build}.wasm`;
