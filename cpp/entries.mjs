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

/** The family that decodes the others' modules, and so is in none of them. */
const UNPACK = 'unpack';

/** @type {(name: string, builds: string[], used: typeof exports) => { name: string, builds: string[], exports: string[], units: string[] }} */
function moduleOf(name, builds, used) {
  const families = reachable(
    used.map((declared) => familyOf(declared.file)),
    familiesUsedBy,
  );
  const units = translationUnits.filter((unit) => families.includes(familyOf(unit)));
  return { name, builds, exports: used.map((declared) => declared.name), units };
}

/** The files in ts/entries/ that import kernels of their own name. */
const entryModules = readdirSync(join(tsFolder, 'entries'))
  .sort()
  .flatMap((file) => {
    const [name, path] = [file.replace(/\.ts$/, ''), join(tsFolder, 'entries', file)];
    if (!codeOf(path).includes(`'kernels:${name}'`)) return [];
    const words = new Set(
      reachable([path], importsOf).flatMap((module) => codeOf(module).match(/\w+/g) ?? []),
    );
    const used = exports.filter((declared) => words.has(declared.name) && familyOf(declared.file) !== UNPACK);
    return moduleOf(name, ['simd', 'scalar'], used);
  });

const unpacking = exports.filter((declared) => familyOf(declared.file) === UNPACK);

export const entries = [...entryModules, moduleOf(UNPACK, ['scalar'], unpacking)].filter(
  ({ units }) => units.length > 0,
);
