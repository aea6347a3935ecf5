// Training runs the library's own sampler and features, so that the two cannot drift apart.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';
import { embedAssets } from '../../../rollup.config.mjs';

/** Loads a module that is TypeScript or imports some, by its path in the project. */
export async function importModule(path) {
  const file = fileURLToPath(new URL(`../../../${path}`, import.meta.url));
  return (await runnerImport(file, { plugins: [{ ...embedAssets(), enforce: 'pre' }] })).module;
}

/** Loads a module of ts/, by its path there. */
export const importSource = (path) => importModule(`ts/${path}.ts`);
