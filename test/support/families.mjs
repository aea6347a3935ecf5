// Finds what the families' folders contribute, so that no list names them.
import { existsSync, readdirSync } from 'node:fs';

const TESTS = new URL('..', import.meta.url);

/** The URL of test/FAMILY/`name`, for each family that has such a file. */
export function familyFiles(name) {
  const folders = readdirSync(TESTS).sort();
  return folders.map((folder) => new URL(`${folder}/${name}`, TESTS)).filter((url) => existsSync(url));
}

export function importFamilies(name) {
  return Promise.all(familyFiles(name).map((url) => import(url.href)));
}
