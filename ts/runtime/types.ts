/** WebAssembly with SIMD, WebAssembly without it, or fragment shaders. */
export type BackendName = 'wasm-simd' | 'wasm' | 'webgl2';

/** Options of `createVision`. */
export interface VisionOptions {
  /**
   * Default: `'auto'`, the fastest back end that gives right answers here, timed for each kind of call.
   * Any other is used for everything that it implements; under `'webgl2'` the rest runs on WebAssembly.
   */
  backend?: BackendName | 'auto';
}

/** What `probe` found. `'untested'` is how an instance starts out, and all that `ocellus/image`, which has no shaders, says of WebGL2. */
export interface DeviceFacts {
  /** `'forbidden'` means by a Content Security Policy. */
  wasm: 'works' | 'missing' | 'forbidden' | 'untested';
  /** `'wrong'` means that it failed its known-answer check. */
  simd: 'works' | 'missing' | 'wrong' | 'untested';
  /** `'lost'` means that the context went away during the check. */
  webgl2: 'works' | 'missing' | 'wrong' | 'lost' | 'untested';
  /** The GPU's name, or `''` without WebGL2. */
  renderer: string;
  /** In texels a side, or 0 without WebGL2. Larger images are tiled. */
  maxTextureSize: number;
  /** The browser's own description, or `''`. */
  userAgent: string;
  /** Whether `URL.canParse` exists, as it does from Safari 17.0. */
  hasUrlCanParse: boolean;
  /** Whether 2D contexts have `reset`, as they do from Safari 17.2: the first that can be trusted with SIMD. */
  hasCanvasReset: boolean;
}

/** What an instance holds, and what it last chose. */
export interface Stats {
  /** The size of the WebAssembly memory, in bytes. */
  heapBytes: number;
  /** How many WebGL2 textures exist. */
  textures: number;
  /** Where the last call other than `read` ran, or `null` before the first. */
  lastBackend: BackendName | null;
  /** Why it ran there, in words. */
  reason: string;
}

/**
 * What every instance has. Calls run one at a time, and their results belong to the caller for ever. An idle
 * instance starts a call at once, with no copy of its source. A call that overlaps another is copied and
 * queued; when 256 MB of copies already wait, it is refused with the code `'busy'`. A Blob is not copied.
 * A call whose source or `into` is the `into` of a pending call waits for that one, and reads what it wrote.
 */
export interface Instance {
  /** Memory in use and the last choice of back end. */
  stats(): Promise<Stats>;
  /** Frees everything and rejects pending calls. It is the only clean-up there is, and may be repeated. */
  dispose(): Promise<void>;
}
