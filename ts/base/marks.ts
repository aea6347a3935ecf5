// Each script-tag file has its own copy of the library. Those of one release work on each other's objects, which they
// know by marks, since their classes differ.
import { version } from '../../package.json';

/** The same key in every file of this release. */
export function markOf(name: string): symbol {
  return Symbol.for(`ocellus.${version}.${name}`);
}

export function hasMark(value: unknown, mark: symbol): boolean {
  return typeof value === 'object' && value !== null && mark in value;
}
