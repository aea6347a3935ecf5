// rollup.config.mjs embeds these.

/** Both builds in cpp/built/ of the entry point that follows the colon. */
declare module 'kernels:*' {
  const modules: import('./backends/wasm/loader').PackedModules;
  export default modules;
}

/** The build's encoder, which has no types of its own. */
declare module 'lzma-purejs' {
  export function compressFile(input: Uint8Array, output: undefined, settings: object): Uint8Array;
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
