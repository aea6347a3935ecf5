// What each entry point's module holds: the exports that its TypeScript names, and the sources behind them.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { exports } from './declarations.mjs';
import { cppFiles, cppFolder, includesOf, reachable, translationUnits } from './sources.mjs';

const tsFolder = join(cppFolder, '../ts');

/** @type {(file: string) => string} */
const codeOf = (file) => readFileSync(file, 'utf8').replace(/^\s*(\/\/.*|\/\*[^]*?\*\/)/gm, '');

/** @type {(file: string) => string[]} The modules in ts/ that it imports for more than their types. */
function importsOf(file) {
  const found = codeOf(file).matchAll(
    /^(?:import|export) (?!type )[^;']*'(\.[^']*)';|\bimport\('(\.[^']*)'\)/gm,
  );
  return [...found]
    .flatMap(([, fixed, dynamic]) =>
      ['.ts', '/index.ts'].map((end) => join(dirname(file), (fixed ?? dynamic) + end)),
    )
    .filter((path) => path.startsWith(tsFolder) && existsSync(path));
}

/** @type {(file: string) => string} */
const familyOf = (file) => file.split('/')[0];

/** @type {(family: string) => string[]} */
const familiesUsedBy = (family) =>
  cppFiles
    .filter((file) => familyOf(file) === family)
    .flatMap(includesOf)
    .map(familyOf);

/** The files in ts/entries/ that import kernels of their own name. */
export const entries = readdirSync(join(tsFolder, 'entries'))
  .sort()
  .flatMap((file) => {
    const [name, path] = [file.replace(/\.ts$/, ''), join(tsFolder, 'entries', file)];
    if (!codeOf(path).includes(`'kernels:${name}'`)) return [];
    const words = new Set(
      reachable([path], importsOf).flatMap((module) => codeOf(module).match(/\w+/g) ?? []),
    );
    const used = exports.filter((declared) => words.has(declared.name));
    const families = reachable(
      used.map((declared) => familyOf(declared.file)),
      familiesUsedBy,
    );
    const units = translationUnits.filter((unit) => families.includes(familyOf(unit)));
    return { name, exports: used.map((declared) => declared.name), units };
  });
