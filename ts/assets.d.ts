// rollup.config.mjs embeds these as strings.
declare module '*.wasm' {
  /** For `unpackBytes`. */
  const packed: string;
  export default packed;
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
