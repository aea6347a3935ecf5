// `maxSide` in colour, without WebAssembly: the same bytes as ./wasm/colour.ts. Red and blue
// travel together in the two halves of one integer, where no sum passes 16 bits.
import { OPAQUE } from '../../base/pixels';
import { halfSize, type Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { reflect } from './border';
import { resizeTaps } from './resize-taps';

/** Opaque little-endian RGBA. */
export interface ColourImage extends Size {
  pixels: Int32Array<ArrayBuffer>;
}

const RED_BLUE = 0xff00ff;
const GREEN = 0xff00;
const ROWS_A_STEP = 32;

function binomial(a: number, b: number, c: number, d: number, e: number): number {
  return (a + e + ((b + c + d) << 2) + (c << 1)) | 0;
}

export function* halveColour(source: ColourImage): Steps<ColourImage> {
  const { width, height } = halfSize(source);
  const pixels = new Int32Array(width * height);
  // Column sums, with column x at x + 2.
  const redBlue = new Int32Array(source.width + 4);
  const green = new Int32Array(source.width + 4);
  for (let y = 0; y < height; y++) {
    sumColumns(source, 2 * y, redBlue, green);
    sumRow(redBlue, green, pixels.subarray(y * width, (y + 1) * width));
    if (y % ROWS_A_STEP === 0) yield;
  }
  return { pixels, width, height };
}

function sumRow(redBlue: Int32Array, green: Int32Array, row: Int32Array): void {
  for (let x = 0, i = 0; x < row.length; x++, i += 2) {
    const outer = binomial(redBlue[i], redBlue[i + 1], redBlue[i + 2], redBlue[i + 3], redBlue[i + 4]);
    const middle = binomial(green[i], green[i + 1], green[i + 2], green[i + 3], green[i + 4]);
    row[x] = (((outer + 0x800080) >> 8) & RED_BLUE) | (((middle + 0x8000) >> 8) & GREEN) | OPAQUE;
  }
}

function sumColumns(
  { pixels, width, height }: ColourImage,
  y: number,
  redBlue: Int32Array,
  green: Int32Array,
): void {
  const [r0, r1, r2, r3, r4] = [-2, -1, 0, 1, 2].map((dy) => reflect(y + dy, height) * width);
  for (let x = 0; x < width; x++) {
    const a = pixels[r0 + x];
    const b = pixels[r1 + x];
    const c = pixels[r2 + x];
    const d = pixels[r3 + x];
    const e = pixels[r4 + x];
    redBlue[x + 2] = binomial(a & RED_BLUE, b & RED_BLUE, c & RED_BLUE, d & RED_BLUE, e & RED_BLUE);
    green[x + 2] = binomial(a & GREEN, b & GREEN, c & GREEN, d & GREEN, e & GREEN);
  }
  for (const x of [-2, -1, width, width + 1]) {
    redBlue[x + 2] = redBlue[reflect(x, width) + 2];
    green[x + 2] = green[reflect(x, width) + 2];
  }
}

export function* resizeColour(source: ColourImage, { width, height }: Size): Steps<ColourImage> {
  const pixels = new Int32Array(width * height);
  const columnTaps = resizeTaps(source.width, width);
  const redBlue = new Int32Array(source.width + 1);
  const green = new Int32Array(source.width + 1);
  const resizeRow = (rowTap: number, y: number): void => {
    const upper = (rowTap >> 9) * source.width;
    const lower = Math.min((rowTap >> 9) + 1, source.height - 1) * source.width;
    const down = rowTap & 511;
    for (let x = 0; x < source.width; x++) {
      const a = source.pixels[upper + x];
      const b = source.pixels[lower + x];
      redBlue[x] = Math.imul(a & RED_BLUE, 256 - down) + Math.imul(b & RED_BLUE, down);
      green[x] = ((a & GREEN) * (256 - down) + (b & GREEN) * down) >> 8;
    }
    for (let x = 0; x < width; x++) {
      const i = columnTaps[x] >> 9;
      const across = columnTaps[x] & 511;
      pixels[y * width + x] =
        blend(redBlue[i] & 0xffff, redBlue[i + 1] & 0xffff, across) |
        (blend(green[i], green[i + 1], across) << 8) |
        (blend(redBlue[i] >>> 16, redBlue[i + 1] >>> 16, across) << 16) |
        OPAQUE;
    }
  };
  for (const [y, rowTap] of resizeTaps(source.height, height).entries()) {
    resizeRow(rowTap, y);
    if (y % ROWS_A_STEP === 0) yield;
  }
  return { pixels, width, height };
}

function blend(left: number, right: number, weight: number): number {
  return (left * (256 - weight) + right * weight + 32768) >> 16;
}
