import { unpackBytes } from '../../base/packed-bytes.mjs';

/** The two builds of an entry point's kernels, as `packBytes` writes them. */
export interface PackedModules {
  simd: string;
  scalar: string;
}

/** Makes a fresh instance, with a small heap, and returns its exports. */
export type Instantiate = () => Promise<WebAssembly.Exports>;

/** Decodes and compiles one of the two embedded modules. */
export async function loadModule(modules: PackedModules, simd: boolean): Promise<Instantiate> {
  const module = await WebAssembly.compile(unpackBytes(simd ? modules.simd : modules.scalar));
  return async () => {
    const { exports } = await WebAssembly.instantiate(module);
    (exports._initialize as () => void)();
    return exports;
  };
}
