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

declare module 'exifr/dist/mini.umd.js';
