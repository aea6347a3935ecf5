// The samples of a page of recipes, as modules that run in Node.
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { samplesIn } from './samples.mjs';

/** The exports of each sample of a page, in order. */
export const importRecipes = (page) => importSamples(samplesIn(page).map(({ code }) => code));

export async function importSamples(sources) {
  const folder = mkdtempSync(join(tmpdir(), 'ocellus-recipes-'));
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(process.cwd(), join(folder, 'node_modules/ocellus'), 'junction');
  const importing = sources.map((code, i) => {
    writeFileSync(join(folder, `${i}.mjs`), code);
    return import(join(folder, `${i}.mjs`));
  });
  return Promise.all(importing).finally(() => rmSync(folder, { recursive: true }));
}
