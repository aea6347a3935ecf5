// A heap on each build of the committed WebAssembly, for tests that call kernels directly.
// It is no .mjs file, since Node loads those itself and cannot import TypeScript.
import { readFileSync } from 'node:fs';
import { Heap } from '../../ts/backends/wasm/heap';

export const BUILDS = ['simd', 'scalar'];

export function heapOf(build, entry = 'align') {
  const module = new WebAssembly.Module(readFileSync(`cpp/built/${entry}.${build}.wasm`));
  const heap = new Heap(new WebAssembly.Instance(module).exports);
  heap.exports._initialize();
  return heap;
}
