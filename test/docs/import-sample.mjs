import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { samplesIn } from './samples.mjs';

/** Imports a page's first code sample in Node, from a project that has this package installed. */
export async function importSample(page) {
  const folder = mkdtempSync(join(tmpdir(), 'ocellus-sample-'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(process.cwd(), join(folder, 'node_modules/ocellus'), 'junction');
  writeFileSync(join(folder, 'sample.mjs'), samplesIn(page)[0].code);
  return import(join(folder, 'sample.mjs')).finally(() => rmSync(folder, { recursive: true }));
}
