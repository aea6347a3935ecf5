import { VisionError } from '../../base/errors';
import { stayAwakeFor } from '../../base/tasks';

/** The two builds of one folder of cpp/, in hexadecimal: gzip packs that far better than Base64. */
export interface KernelModule {
  name: string;
  simd: string;
  /** Few browsers need it, so bundlers give it a file of its own. */
  scalar(): Promise<string>;
}

/** Makes a fresh instance, and returns its exports. Every module but `core` imports those of `core`. */
export type Instantiate = (core?: WebAssembly.Exports) => Promise<WebAssembly.Exports>;

export async function compileModule(kernels: KernelModule, simd: boolean): Promise<Instantiate> {
  const bytes = bytesOfHex(simd ? kernels.simd : await loadScalar(kernels));
  const module = await stayAwakeFor(WebAssembly.compile(bytes));
  return async (env = {}) => {
    const { exports } = await stayAwakeFor(WebAssembly.instantiate(module, { env }));
    (exports._initialize as () => void)();
    return exports;
  };
}

function loadScalar(kernels: KernelModule): Promise<string> {
  return kernels.scalar().catch((cause: unknown) => {
    const message =
      "The page's bundle did not load its file of WebAssembly without SIMD: check the connection.";
    throw new VisionError('unsupported', message, cause);
  });
}

function bytesOfHex(hex: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(hex.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = parseInt(hex.slice(2 * i, 2 * i + 2), 16);
  return bytes;
}
