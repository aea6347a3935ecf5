// What the C++ sources are, and which of them depend on which.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const cppFolder = fileURLToPath(new URL('.', import.meta.url));

/** Every source and header, relative to `cppFolder`, in a fixed order. */
export const cppFiles = readdirSync(cppFolder, { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.(cpp|h)$/.test(file))
  .sort();

export const translationUnits = cppFiles.filter((file) => file.endsWith('.cpp'));

/** The text of each of `cppFiles`. */
export const textOf = Object.fromEntries(
  cppFiles.map((file) => [file, readFileSync(join(cppFolder, file), 'utf8')]),
);

/**
 * @param {string[]} starts
 * @param {(item: string) => string[]} neighbours
 * @returns {string[]} The starts and all that can be reached from them, sorted.
 */
export function reachable(starts, neighbours) {
  const found = new Set(starts);
  for (const item of found) for (const next of neighbours(item)) found.add(next);
  return [...found].sort();
}

/**
 * @param {string} file
 * @returns {string[]} The project's headers that it includes directly.
 */
export function includesOf(file) {
  return [...textOf[file].matchAll(/^#include "(.+)"/gm)].map(([, header]) => {
    if (!(header in textOf)) throw new Error(`${file} includes ${header}, which is not a path within cpp/.`);
    return header;
  });
}
