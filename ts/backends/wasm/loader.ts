import { decodeLzma } from './lzma';

/** The two builds of an entry point's kernels, as rollup.config.mjs embeds them. */
export interface PackedModules {
  /** One LZMA stream in Base64: the SIMD module, and then the scalar one. */
  stream: string;
  simdEnd: number;
  scalarEnd: number;
}

/** Makes a fresh instance, with a small heap, and returns its exports. */
export type Instantiate = () => Promise<WebAssembly.Exports>;

/** Decodes and compiles one of the two embedded modules. */
export async function loadModule(modules: PackedModules, simd: boolean): Promise<Instantiate> {
  const { stream, simdEnd, scalarEnd } = modules;
  const bytes = decodeLzma(atob(stream), simd ? simdEnd : scalarEnd);
  const module = await WebAssembly.compile(bytes.subarray(simd ? 0 : simdEnd));
  return async () => {
    const { exports } = await WebAssembly.instantiate(module);
    (exports._initialize as () => void)();
    return exports;
  };
}
