import { tiles } from '../core/geometry';
import { areaOf, blockLengthOf, blocksIn, perAxis } from '../core/hog-definition';
import { orderOf, type Grid, type HogKernels } from '../core/hog-kernels';
import { blocksUnder, splitScans } from '../core/hog-scans';
import type { Batch, OnGpu } from './batch';
import { columnsOf, prepareBlocks } from './hog-blocks';
import { layOutScores, readHits } from './hog-hits';
import { prepareScores } from './hog-scores';
import { packSheets, quadsOf, sheetLimit } from './hog-sheets';
import { prepareUsualScores, usualSheetLimit } from './hog-usual';
import { loadGray } from './images';
import type { Surface } from './surface';

/** Blocks that are being drawn, and how to put their texels in the descriptor's order. */
interface PendingGrid {
  surfaces: Surface[];
  assemble(buffers: ArrayBuffer[]): Float32Array<ArrayBuffer>;
}

export const hogKernels: OnGpu<HogKernels> = {
  async describeGrids(batch, frame, grids) {
    const source = await loadGray(batch, frame);
    const pending: PendingGrid[] = [];
    for (const grid of grids) pending.push(await drawGrid(batch, source, grid));
    const buffers = await batch.read(pending.flatMap((grid) => grid.surfaces));
    return pending.map((grid) => grid.assemble(buffers.splice(0, grid.surfaces.length)));
  },

  async findWindows(batch, frame, search) {
    const { classifier, levels, window } = search;
    if (search.scans.length === 0) return levels.map(() => []);
    const source = await loadGray(batch, frame);
    const usualLimit = usualSheetLimit(batch, search);
    const limit = usualLimit ?? sheetLimit(classifier);
    // Neighbouring parts overlap by a window, so one is never less than two windows each way.
    const parts = splitScans(
      search,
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
  },
};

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
