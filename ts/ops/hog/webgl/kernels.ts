// HOG on surfaces: Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.
import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import { tiles } from '../../../base/rectangles';
import type { Hits } from '../../image/windows';
import { areaOf, blockLengthOf, blocksIn, perAxis } from '../definition';
import { orderOf, type Grid } from '../grid';
import { blocksUnder, splitScans, type Scan, type WindowSearch } from '../plan';
import { atlasLimit, packBlocks, quadsOf } from './block-atlas';
import { columnsOf, prepareBlocks } from './blocks';
import { layOutScores, prepareHits } from './hits';
import { chooseScorer } from './scorers';

/** Blocks that are being drawn, and how to put their texels in the descriptor's order. */
interface PendingBlocks {
  surfaces: Surface[];
  assemble(buffers: ArrayBuffer[]): Float32Array<ArrayBuffer>;
}

/** For each grid, the values of all its blocks that fit in the source. */
export async function drawGrids(
  batch: Batch,
  source: Surface,
  grids: Grid[],
): Promise<Float32Array<ArrayBuffer>[]> {
  const pending: PendingBlocks[] = [];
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
  scorer = chooseScorer(batch.device, search.classifier),
): Promise<Hits[]> {
  const { classifier, levels, window } = search;
  const limit = scorer.atlasLimit(classifier);
  // Neighbouring parts overlap by a window, so one is never less than two windows each way.
  const parts = splitScans(
    search,
    scans,
    perAxis((axis) => Math.max(limit[axis], 2 * window[axis])),
  );
  const atlases = packBlocks(
    parts.map((scan) => ({
      ...scan,
      image: levels[scan.level],
      blocks: blocksUnder(scan.windows, search),
    })),
    classifier,
    limit,
  );
  const [drawScores, readHits] = await Promise.all([
    scorer.prepare(batch, source, classifier, atlases),
    prepareHits(batch, search),
  ]);

  const { size, areas } = layOutScores(atlases, search);
  const target = batch.clear(batch.surface('words', size));
  atlases.forEach((atlas, i) => {
    drawScores(atlas, target, areas[i]);
    // The GPU can start on this atlas while the next is described.
    batch.device.gl.flush();
  });
  return readHits(target, areas.flat());
}

async function drawGrid(batch: Batch, source: Surface, grid: Grid): Promise<PendingBlocks> {
  const [blocks, limit] = [blocksIn(source, grid), atlasLimit(grid)];
  const [length, { quads }] = [blockLengthOf(grid), quadsOf(grid)];
  const parts = tiles(blocks, limit.width, limit.height).map((part) => ({
    image: source,
    left: part.x * grid.blockStride.width,
    top: part.y * grid.blockStride.height,
    blocks: part,
  }));
  const atlases = packBlocks(parts, grid, limit);
  const drawBlocks = await prepareBlocks(batch, source, grid, atlases);
  return {
    surfaces: atlases.map((atlas) => drawBlocks(atlas, batch.surface('words', columnsOf(quads)(atlas)))),
    assemble(buffers) {
      const descriptor = new Float32Array(areaOf(blocks) * length);
      atlases.forEach(({ width, pieces }, atlas) => {
        const texels = new Float32Array(buffers[atlas]);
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
