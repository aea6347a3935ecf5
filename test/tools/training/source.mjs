// Training runs the library's own sampler and features, so that the two cannot drift apart.
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

/** Loads a module of ts/, by its path there. */
export async function importSource(path) {
  const { module } = await runnerImport(fileURLToPath(new URL(`../../../ts/${path}.ts`, import.meta.url)));
  return module;
}
