/**
 * A typed array with an `ArrayBuffer` of its own, as `ImageData` and `Blob` ask for. This is `Uint8Array<ArrayBuffer>`
 * and its like, in a form that TypeScript before 5.7 can read too.
 */
export type Owned<Array extends { slice(): unknown }> = ReturnType<Array['slice']>;
