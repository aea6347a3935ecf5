import scalarModule from '../../cpp/built/scalar.wasm';
import simdModule from '../../cpp/built/simd.wasm';
import { unpackBytes } from '../core/packed-bytes.mjs';

/** Makes a fresh instance, with a small heap, and returns its exports. */
export type Instantiate = () => Promise<WebAssembly.Exports>;

/** Decodes and compiles one of the two embedded modules. */
export async function loadModule(simd: boolean): Promise<Instantiate> {
  const module = await WebAssembly.compile(unpackBytes(simd ? simdModule : scalarModule));
  return async () => {
    const { exports } = await WebAssembly.instantiate(module);
    (exports._initialize as () => void)();
    return exports;
  };
}
