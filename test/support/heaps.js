// A heap on each build of the committed WebAssembly, for tests that call kernels directly.
// It is no .mjs file, since Node loads those itself and cannot import TypeScript.
import { readFileSync } from 'node:fs';
import { CORE, fileOf, modules } from '../../cpp/modules.mjs';
import { Heap } from '../../ts/backends/wasm/heap';

export const BUILDS = ['simd', 'scalar'];

export function heapOf(build) {
  const instantiate = (name, env) => {
    const module = new WebAssembly.Module(readFileSync(`cpp/built/${fileOf(name, build)}`));
    return new WebAssembly.Instance(module, { env }).exports;
  };
  const heap = new Heap(instantiate(CORE, {}));
  for (const { name } of modules) if (name !== CORE) heap.link(instantiate(name, heap.core));
  return heap;
}
