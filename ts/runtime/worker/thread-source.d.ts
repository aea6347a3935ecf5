/** The text of dist/worker-thread.js, in pieces that bundlers load on demand. The build makes this module. */
export declare function loadThreadSource(): Promise<string[]>;
