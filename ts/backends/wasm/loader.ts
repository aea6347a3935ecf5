import { unpackBytes } from '../../base/packed-bytes.mjs';
import { applyDelta } from './delta.mjs';

/** The two builds of an entry point's kernels, as `packBytes` writes them. */
export interface PackedModules {
  simd: string;
  /** Goes on from the other, and holds a delta from it. */
  scalar: string;
}

/** Makes a fresh instance, with a small heap, and returns its exports. */
export type Instantiate = () => Promise<WebAssembly.Exports>;

/** Decodes and compiles one of the two embedded modules. */
export async function loadModule(modules: PackedModules, simd: boolean): Promise<Instantiate> {
  const bytes = unpackBytes(modules.simd);
  const delta = (): Uint8Array => unpackBytes(modules.simd + modules.scalar).subarray(bytes.length);
  const module = await WebAssembly.compile(simd ? bytes : applyDelta(bytes, delta()));
  return async () => {
    const { exports } = await WebAssembly.instantiate(module);
    (exports._initialize as () => void)();
    return exports;
  };
}
