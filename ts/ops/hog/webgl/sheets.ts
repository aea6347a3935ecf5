// Lays the scaled images of a job side by side on a few sheets, all on one grid of blocks. Each later pass
// then takes one draw a sheet, however many scales there are. Blocks that straddle two pieces are never read.
import type { Batch } from '../../../backends/webgl/batch';
import { LIST_WIDTH } from '../../../backends/webgl/device';
import type { Surface, SurfaceFormat } from '../../../backends/webgl/surface';
import type { Size } from '../../../base/rectangles';
import { reflect } from '../../image/border';
import { resizeTaps } from '../../image/resize-taps';
import { areaOf, blockLengthOf, cellsIn, perAxis, spanOf } from '../definition';
import type { Grid } from '../grid';
import { greatestCommonDivisor } from '../plan';

/** A grid of blocks whose first lies at (left, top) of the source resized to `image`. */
export interface Piece {
  image: Size;
  left: number;
  top: number;
  blocks: Size;
}

/** The position of its first block on the sheet. */
export type Placed<Item> = Item & { x: number; y: number };

/** Its size counts blocks. */
export interface Sheet<Item> extends Size {
  pieces: Placed<Item>[];
}

// A sheet and what is made of it take at most about 60 MB.
export const SHEET_SIDE = 2048;
const MAX_TEXELS = 2 ** 20;
const MAX_TEXEL_ROWS = 4096;

export function pairOf({ width, height }: Size): number[] {
  return [width, height];
}

/** How many texels hold a cell and a block before normalisation, and a block after it. */
export function quadsOf(grid: Grid): { cellQuads: number; blockQuads: number; quads: number } {
  const cellQuads = Math.ceil(grid.bins / 4);
  const blockQuads = cellQuads * areaOf(cellsIn(grid.blockSize, grid));
  return { cellQuads, blockQuads, quads: Math.ceil(blockLengthOf(grid) / 4) };
}

/** The blocks of the largest sheet, unless a single piece needs more. */
export function sheetLimit(grid: Grid): Size {
  const { blockQuads } = quadsOf(grid);
  const { width, height } = perAxis((axis) => Math.ceil(SHEET_SIDE / grid.blockStride[axis]));
  const rows = Math.min(height, Math.ceil(MAX_TEXEL_ROWS / blockQuads));
  return { width: Math.min(width, Math.ceil(MAX_TEXELS / (rows * blockQuads))), height: rows };
}

/** The pixels that blocks need, with one more all round for the gradients. */
export function pixelsOf(blocks: Size, grid: Grid): Size {
  const span = spanOf(blocks, grid);
  return perAxis((axis) => span[axis] + 2);
}

/** First fit on shelves, tallest first. */
export function packSheets<Item extends Piece>(pieces: Item[], grid: Grid, limit: Size): Sheet<Item>[] {
  const { blockStride } = grid;
  // A piece starts at a whole texel, which is four pixels wide.
  const unit = { width: 4 / greatestCommonDivisor(blockStride.width, 4), height: 1 };
  const sheets: (Sheet<Item> & { bottom: number })[] = [];
  let shelves: { sheet: Sheet<Item>; x: number; y: number }[] = [];
  for (const piece of [...pieces].sort((a, b) => b.blocks.height - a.blocks.height)) {
    const { blocks } = piece;
    const pixels = pixelsOf(blocks, grid);
    const room = perAxis((axis) => unit[axis] * Math.ceil(pixels[axis] / blockStride[axis] / unit[axis]));
    let shelf = shelves.find(({ x }) => x + blocks.width <= limit.width);
    if (!shelf) {
      let sheet = sheets.find(({ bottom }) => bottom + blocks.height <= limit.height);
      if (!sheet) sheets.push((sheet = { width: 0, height: 0, pieces: [], bottom: 0 }));
      // Looking no further back keeps the packing of very many pieces linear.
      shelves = [...shelves.slice(-63), (shelf = { sheet, x: 0, y: sheet.bottom })];
      sheet.bottom += room.height;
    }
    const { sheet, x, y } = shelf;
    sheet.pieces.push({ ...piece, x, y });
    sheet.width = Math.max(sheet.width, x + blocks.width);
    sheet.height = Math.max(sheet.height, y + blocks.height);
    shelf.x += room.width;
  }
  return sheets;
}

/** Makes one surface that is large enough for every sheet. The function returned gives a sheet its part. */
export function sharedSurface(
  batch: Batch,
  format: SurfaceFormat,
  sheets: Size[],
  sizeFor: (sheet: Size) => Size,
): (sheet: Size) => Surface {
  const largest = perAxis((axis) => sheets.reduce((most, sheet) => Math.max(most, sheet[axis]), 1));
  const surface = batch.surface(format, sizeFor(largest));
  return (sheet) => surface.cropped(sizeFor(sheet));
}

/** Those of glsl/hog/place.frag, and for each piece the words at which its columns' and its rows' start. */
interface Taps {
  taps: Int32Array;
  starts: number[][];
}

// Every frame of a stream needs the same taps, which take over a millisecond to make for full HD.
const lastTaps = new WeakMap<Grid, Taps & { key: string }>();

export function tapsOf(pieces: Piece[], source: Size, grid: Grid): Taps {
  const layout = pieces.map(({ image, left, top, blocks }) => [pairOf(image), left, top, pairOf(blocks)]);
  const key = [pairOf(source), layout].join();
  let last = lastTaps.get(grid);
  if (last?.key !== key) lastTaps.set(grid, (last = { key, ...makeTaps(pieces, source, grid) }));
  return last;
}

function makeTaps(pieces: Piece[], source: Size, grid: Grid): Taps {
  const sizes = pieces.map(({ blocks }) => pixelsOf(blocks, grid));
  const most = sizes.reduce((sum, { width, height }) => sum + width + height + 6, 0);
  // Whole rows of a list are uploaded without a copy.
  const taps = new Int32Array(4 * LIST_WIDTH * Math.ceil(most / (4 * LIST_WIDTH)));
  let end = 0;
  const append = (line: Int32Array, first: number, count: number): number => {
    const start = end;
    for (let i = 0; i < count; i++) taps[start + i] = tapOrBorder(line, first + i, grid);
    end += 4 * Math.ceil(count / 4);
    return start;
  };
  const starts = pieces.map(({ image, left, top }, i) => [
    append(resizeTaps(source.width, image.width), left - 1, sizes[i].width),
    append(resizeTaps(source.height, image.height), top - 1, sizes[i].height),
  ]);
  return { taps, starts };
}

function tapOrBorder(line: Int32Array, index: number, { border }: Grid): number {
  const last = line.length - 1;
  if (index >= 0 && index <= last) return line[index];
  if (border === 'constant') return -1;
  if (border === 'replicate') return line[index < 0 ? 0 : last];
  return line[reflect(index, line.length)];
}
