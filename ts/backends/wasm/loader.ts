import type { Exports } from '../../../cpp/built/interface';

/** The two builds of an entry point's kernels, as rollup.config.mjs embeds them. */
export interface PackedModules {
  /** The module of cpp/unpack/, in Base64. */
  decoder: string;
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

function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = letters.charCodeAt(i);
  return bytes;
}

function unpack({ decoder, stream, simdEnd, scalarEnd }: PackedModules, simd: boolean): Uint8Array<ArrayBuffer> {
  // It is small enough for every browser to compile at once.
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(decoder)));
  const { lzma_stream, lzma_decode } = exports as unknown as Exports;
  const memory = new Uint8Array((exports.memory as WebAssembly.Memory).buffer);
  const packed = fromBase64(stream);
  memory.set(packed, lzma_stream());
  const [start, end] = simd ? [0, simdEnd] : [simdEnd, scalarEnd];
  const at = lzma_decode(packed.length, end);
  return memory.slice(at + start, at + end);
}
