import type { Exports } from '../../../cpp/built/interface';

/** The two builds of an entry point's kernels, as rollup.config.mjs embeds them. */
export interface PackedModules {
  /** The module of cpp/unpack/. */
  decoder: number[];
  /** One LZMA stream in Base64: the SIMD module, and then the scalar one. */
  stream: string;
  simdEnd: number;
  scalarEnd: number;
}

/** Makes a fresh instance, with a small heap, and returns its exports. */
export type Instantiate = () => Promise<WebAssembly.Exports>;

/** Decodes and compiles one of the two embedded modules. */
export async function loadModule(modules: PackedModules, simd: boolean): Promise<Instantiate> {
  const module = await WebAssembly.compile(unpack(modules, simd));
  return async () => {
    const { exports } = await WebAssembly.instantiate(module);
    (exports._initialize as () => void)();
    return exports;
  };
}

function unpack(
  { decoder, stream, simdEnd, scalarEnd }: PackedModules,
  simd: boolean,
): Uint8Array<ArrayBuffer> {
  // It is small enough for every browser to compile at once.
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(decoder)));
  const { lzma_stream, lzma_decode } = exports as unknown as Exports;
  const memory = new Uint8Array((exports.memory as WebAssembly.Memory).buffer);
  const packed = atob(stream);
  for (let i = 0, to = lzma_stream(); i < packed.length; i++) memory[to + i] = packed.charCodeAt(i);
  const [start, end] = simd ? [0, simdEnd] : [simdEnd, scalarEnd];
  const at = lzma_decode(packed.length, end);
  return memory.slice(at + start, at + end);
}
