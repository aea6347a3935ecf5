/** The text of dist/worker-thread.js, in pieces that bundlers load on demand. The build makes this module. */
export declare function loadThreadSource(): Promise<string[]>;

/** The build without SIMD of the kernel module with this name, in hexadecimal. */
export declare function loadScalarBuild(name: string): Promise<string>;
