import { unpackBytes } from '../../base/packed-bytes.mjs';
import { applyDelta } from './delta.mjs';

/** The two builds of an entry point's kernels, as `packBytes` writes them. */
export interface PackedModules {
  simd: string;
  /** A delta from the other. */
  scalar: string;
}

/** Makes a fresh instance, with a small heap, and returns its exports. */
export type Instantiate = () => Promise<WebAssembly.Exports>;

/** Decodes and compiles one of the two embedded modules. */
export async function loadModule(modules: PackedModules, simd: boolean): Promise<Instantiate> {
  const bytes = unpackBytes(modules.simd);
  const module = await WebAssembly.compile(simd ? bytes : applyDelta(bytes, unpackBytes(modules.scalar)));
  return async () => {
    const { exports } = await WebAssembly.instantiate(module);
    (exports._initialize as () => void)();
    return exports;
  };
}
