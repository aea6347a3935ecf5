import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

/** Those of types too. */
function importsOf(file) {
  const { importedFiles } = ts.preProcessFile(readFileSync(file, 'utf8'));
  return importedFiles
    .flatMap(({ fileName }) => ['.ts', '/index.ts'].map((end) => join(dirname(file), fileName + end)))
    .filter((path) => existsSync(path));
}

function cyclesAmong(files, neighboursOf) {
  const [cycles, visited] = [[], new Set()];
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (visited.has(file)) return;
    visited.add(file);
    for (const next of neighboursOf(file)) visit(next, [...path, file]);
  };
  for (const file of files) visit(file, []);
  return cycles;
}

test('a cycle is noticed', () => {
  expect(cyclesAmong(['a'], (file) => ({ a: ['b'], b: ['c'], c: ['b'] })[file])).toEqual(['b > c > b']);
});

test('no source file imports itself by way of others', () => {
  const files = readdirSync('ts', { recursive: true }).filter((file) => file.endsWith('.ts'));
  expect(importsOf('ts/input/open.ts')).toContain('ts/input/frame.ts');
  expect(
    cyclesAmong(
      files.map((file) => join('ts', file)),
      importsOf,
    ),
  ).toEqual([]);
});
