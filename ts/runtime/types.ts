/** WebAssembly with SIMD, WebAssembly without it, or fragment shaders. */
export type BackendName = 'wasm-simd' | 'wasm' | 'webgl2';

/** Options of `createVision`. */
export interface VisionOptions {
  /**
   * Default: `'auto'`, the fastest for each kind of call. Under `'webgl2'`, calls without shaders run on WebAssembly.
   */
  backend?: BackendName | 'auto';
}

/** What `probe` found. `ocellus/image` has no shaders, and so leaves WebGL2 `'untested'`. */
export interface DeviceFacts {
  /** `'forbidden'` means by a Content Security Policy. */
  wasm: 'works' | 'missing' | 'forbidden' | 'untested';
  /** `'wrong'` means that it gave a wrong answer. */
  simd: 'works' | 'missing' | 'wrong' | 'untested';
  /** `'lost'` means that the context went away meanwhile. */
  webgl2: 'works' | 'missing' | 'wrong' | 'lost' | 'untested';
  /** The GPU's name, or `''` without WebGL2. */
  renderer: string;
  /** In texels a side, or 0 without WebGL2. */
  maxTextureSize: number;
  /** The browser's, or `''`. */
  userAgent: string;
  /** Whether `URL.canParse` exists, as from Safari 17.0. */
  hasUrlCanParse: boolean;
  /** Whether 2D contexts have `reset`, as from Safari 17.2. */
  hasCanvasReset: boolean;
}

/** The result of `stats`. */
export interface Stats {
  /** The size of the WebAssembly memory. */
  heapBytes: number;
  /** The count of WebGL2 textures. */
  textures: number;
  /** Where the last call other than `read` ran, or `null` before the first. */
  lastBackend: BackendName | null;
  /** Why it ran there. */
  reason: string;
}

/** What every instance has. */
export interface Instance {
  /** What the instance holds, and which back end it last chose. */
  stats(): Promise<Stats>;
  /** Frees everything and rejects pending calls. It may be repeated. */
  dispose(): Promise<void>;
}
