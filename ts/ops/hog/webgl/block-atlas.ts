// HOG's atlases. They count in blocks, which lie at the same stride all over an atlas, so that one pass makes
// those of every scale. Blocks that straddle two pieces are never read.
import { ATLAS_SIDE, packAtlases, sharedSurface, type Atlas } from '../../../backends/webgl/atlas';
import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import type { Size } from '../../../base/rectangles';
import { prepareScales } from '../../image/webgl/scales';
import { areaOf, blockLengthOf, cellsIn, perAxis, spanOf } from '../definition';
import type { Grid } from '../grid';
import { greatestCommonDivisor } from '../plan';

/** A rectangle of blocks whose first lies at (left, top) of the source resized to `image`. */
export interface BlockRange {
  image: Size;
  left: number;
  top: number;
  blocks: Size;
}

export type BlockAtlas = Atlas<BlockRange>;

// An atlas and what is made of it take at most about 60 MB.
const MAX_TEXELS = 2 ** 20;
const MAX_TEXEL_ROWS = 4096;

export function pairOf({ width, height }: Size): number[] {
  return [width, height];
}

/** How many texels, of four values each, hold a cell and a block before normalisation, and a block after it. */
export function quadsOf(grid: Grid): { cellQuads: number; blockQuads: number; quads: number } {
  const cellQuads = Math.ceil(grid.bins / 4);
  const blockQuads = cellQuads * areaOf(cellsIn(grid.blockSize, grid));
  return { cellQuads, blockQuads, quads: Math.ceil(blockLengthOf(grid) / 4) };
}

/** The blocks of the largest atlas, unless a single piece needs more. */
export function atlasLimit(grid: Grid): Size {
  const { blockQuads } = quadsOf(grid);
  const { width, height } = perAxis((axis) => Math.ceil(ATLAS_SIDE / grid.blockStride[axis]));
  const rows = Math.min(height, Math.ceil(MAX_TEXEL_ROWS / blockQuads));
  return { width: Math.min(width, Math.ceil(MAX_TEXELS / (rows * blockQuads))), height: rows };
}

/** The pixels that blocks need, with one more all round for the gradients. */
function pixelsOf(blocks: Size, grid: Grid): Size {
  const span = spanOf(blocks, grid);
  return perAxis((axis) => span[axis] + 2);
}

export function packBlocks<Item extends BlockRange>(ranges: Item[], grid: Grid, limit: Size): Atlas<Item>[] {
  const { blockStride } = grid;
  // A piece starts at a whole texel, which is four pixels wide.
  const unit = { width: 4 / greatestCommonDivisor(blockStride.width, 4), height: 1 };
  const roomOf = (blocks: Size): Size => {
    const pixels = pixelsOf(blocks, grid);
    return perAxis((axis) => unit[axis] * Math.ceil(pixels[axis] / blockStride[axis] / unit[axis]));
  };
  return packAtlases(ranges, limit, ({ blocks }) => blocks, roomOf);
}

/** The function returned draws an atlas's pixels, over those of the last. */
export async function preparePixels(
  batch: Batch,
  gray: Surface,
  grid: Grid,
  atlases: BlockAtlas[],
): Promise<(atlas: BlockAtlas) => Surface> {
  const cutouts = atlases.map(({ pieces }) =>
    pieces.map(({ image, left, top, x, y, blocks }) => ({
      ...{ image, left: left - 1, top: top - 1, ...pixelsOf(blocks, grid) },
      x: x * grid.blockStride.width,
      y: y * grid.blockStride.height,
    })),
  );
  const drawScales = await prepareScales(batch, gray, cutouts, grid);
  const pixelsFor = sharedSurface(batch, 'gray', atlases, (blocks) => pixelsOf(blocks, grid));
  return (atlas) => drawScales(atlases.indexOf(atlas), pixelsFor(atlas));
}
