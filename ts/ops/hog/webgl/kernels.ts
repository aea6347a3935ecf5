import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import { tiles } from '../../../base/rectangles';
import type { Hits } from '../../detect/levels';
import { areaOf, blockLengthOf, blocksIn, perAxis } from '../definition';
import { orderOf, type Grid } from '../grid';
import { blocksUnder, splitScans, type Scan, type WindowSearch } from '../plan';
import { columnsOf, prepareBlocks } from './blocks';
import { prepareUsualScores, usualSheetLimit } from './dalal-triggs';
import { layOutScores, readHits } from './hits';
import { prepareScores } from './scores';
import { packSheets, quadsOf, sheetLimit } from './sheets';

/** Blocks that are being drawn, and how to put their texels in the descriptor's order. */
interface PendingGrid {
  surfaces: Surface[];
  assemble(buffers: ArrayBuffer[]): Float32Array<ArrayBuffer>;
}

/** For each grid, the values of all its blocks that fit in the source. */
export async function drawGrids(
  batch: Batch,
  source: Surface,
  grids: Grid[],
): Promise<Float32Array<ArrayBuffer>[]> {
  const pending: PendingGrid[] = [];
  for (const grid of grids) pending.push(await drawGrid(batch, source, grid));
  const buffers = await batch.read(pending.flatMap((grid) => grid.surfaces));
  return pending.map((grid) => grid.assemble(buffers.splice(0, grid.surfaces.length)));
}

/** The hits of each level, among these lattices of windows. There is at least one. */
export async function drawWindows(
  batch: Batch,
  source: Surface,
  search: WindowSearch,
  scans: Scan[],
): Promise<Hits[]> {
  const { classifier, levels, window } = search;
  const usualLimit = usualSheetLimit(batch, search);
  const limit = usualLimit ?? sheetLimit(classifier);
  // Neighbouring parts overlap by a window, so one is never less than two windows each way.
  const parts = splitScans(
    search,
    scans,
    perAxis((axis) => Math.max(limit[axis], 2 * window[axis])),
  );
  const sheets = packSheets(
    parts.map((scan) => ({
      ...scan,
      image: levels[scan.level],
      blocks: blocksUnder(scan.windows, search),
    })),
    classifier,
    limit,
  );
  const prepare = usualLimit ? prepareUsualScores : prepareScores;
  const drawScores = await prepare(batch, source, classifier, sheets);

  const { size, runs } = layOutScores(sheets, search);
  const target = batch.surface('words', size);
  sheets.forEach((sheet, i) => {
    drawScores(sheet, target, runs[i]);
    // The GPU can start on this sheet while the next is described.
    batch.device.gl.flush();
  });
  return readHits(batch, target, runs.flat(), search);
}

async function drawGrid(batch: Batch, source: Surface, grid: Grid): Promise<PendingGrid> {
  const [blocks, limit] = [blocksIn(source, grid), sheetLimit(grid)];
  const [length, { quads }] = [blockLengthOf(grid), quadsOf(grid)];
  const parts = tiles(blocks, limit.width, limit.height).map((part) => ({
    image: source,
    left: part.x * grid.blockStride.width,
    top: part.y * grid.blockStride.height,
    blocks: part,
  }));
  const sheets = packSheets(parts, grid, limit);
  const drawBlocks = await prepareBlocks(batch, source, grid, sheets);
  return {
    surfaces: sheets.map((sheet) => drawBlocks(sheet, batch.surface('words', columnsOf(quads)(sheet)))),
    assemble(buffers) {
      const descriptor = new Float32Array(areaOf(blocks) * length);
      sheets.forEach(({ width, pieces }, sheet) => {
        const texels = new Float32Array(buffers[sheet]);
        for (const { x: left, y: top, blocks: part } of pieces) {
          for (let y = 0; y < part.height; y++) {
            for (let x = 0; x < part.width; x++) {
              const from = 4 * ((top + y) * quads * width + left + x);
              const to = orderOf(grid, blocks, part.x + x, part.y + y) * length;
              for (let i = 0; i < length; i++) descriptor[to + i] = texels[from + (i & ~3) * width + (i & 3)];
            }
          }
        }
      });
      return descriptor;
    },
  };
}
