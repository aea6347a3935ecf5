// The library looks at its surroundings when it is loaded, which must not happen at import. A `require` can wait for the
// first file, in a script as in a bundle. This is its smallest build, which reads JPEG alone.

/** @type {() => { parse(file: ArrayBuffer, options: object): Promise<Record<number, unknown> | undefined> }} */
exports.loadExifr = () => require('exifr/dist/mini.umd.js');
