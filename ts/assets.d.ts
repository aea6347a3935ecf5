// rollup.config.mjs embeds these.

/** Both builds in cpp/built/ of the folder of cpp/ that follows the colon. */
declare module 'kernels:*' {
  const module: import('./backends/wasm/loader').KernelModule;
  export default module;
}

declare module '*.glsl' {
  const source: string;
  export default source;
}

declare module '*.frag' {
  const source: string;
  export default source;
}

declare module '*.vert' {
  const source: string;
  export default source;
}

// The library's smallest build, which reads JPEG alone, has no types of its own.
declare module 'exifr/dist/mini.esm.mjs' {
  export function parse(file: ArrayBuffer, options: object): Promise<Record<number, unknown> | undefined>;
}
