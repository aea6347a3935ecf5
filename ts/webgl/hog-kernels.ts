import scoreShader from '../../glsl/hog/score.frag';
import { atFirstUse } from '../core/first-use';
import { tiles } from '../core/geometry';
import { areaOf, blockLengthOf, blocksIn, perAxis, type Classifier } from '../core/hog-definition';
import { orderOf, type Grid, type HogKernels } from '../core/hog-kernels';
import { blocksUnder, HitList, splitScans } from '../core/hog-scans';
import type { Batch, OnGpu } from './batch';
import { columnsOf, prepareBlocks, sharedSurface } from './hog-blocks';
import { packSheets, pairOf, quadsOf, sheetLimit } from './hog-sheets';
import { loadGray } from './images';
import type { Surface } from './surface';

/** Blocks that are being drawn, and how to put their texels in the descriptor's order. */
interface PendingGrid {
  surfaces: Surface[];
  assemble(buffers: ArrayBuffer[]): Float32Array<ArrayBuffer>;
}

const WINDOWS_A_TEXEL = 4;

export const hogKernels: OnGpu<HogKernels> = {
  async describeGrids(batch, frame, grids) {
    const source = await loadGray(batch, frame);
    const pending: PendingGrid[] = [];
    for (const grid of grids) pending.push(await drawGrid(batch, source, grid));
    const surfaces = pending.flatMap((grid) => grid.surfaces);
    const buffers = surfaces.length > 0 ? await batch.read(surfaces) : [];
    return pending.map((grid) => grid.assemble(buffers.splice(0, grid.surfaces.length)));
  },

  async findWindows(batch, frame, search) {
    const { classifier, levels, window, step } = search;
    const hits = new HitList(search);
    if (search.scans.length === 0) return hits.byLevel;
    const limit = sheetLimit(classifier);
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
    );
    const [drawBlocks, score] = await Promise.all([
      loadGray(batch, frame).then((source) => prepareBlocks(batch, source, classifier, sheets)),
      batch.device.program(scoreShader),
    ]);

    // The sheets' scores lie one below the other in a single surface.
    let [width, height] = [0, 0];
    const areas = sheets.map((sheet) => {
      const rows = Math.ceil((sheet.height - window.height + 1) / WINDOWS_A_TEXEL);
      const area = { x: 0, y: height, width: sheet.width - window.width + 1, height: rows };
      [width, height] = [Math.max(width, area.width), height + rows];
      return area;
    });
    const target = batch.surface('words', { width, height });
    const { quads } = quadsOf(classifier);
    const blocksOf = sharedSurface(batch, 'words', sheets, columnsOf(quads));
    const uniforms = {
      weights: batch.listOf(weightsOf(classifier)),
      quads,
      window: pairOf(window),
      bias: classifier.bias,
    };
    sheets.forEach((sheet, i) => {
      const blocks = drawBlocks(sheet, blocksOf(sheet));
      batch.draw(score, target, { ...uniforms, blocks, firstRow: areas[i].y }, areas[i]);
      // The GPU can start on this sheet while the next is described.
      batch.device.gl.flush();
    });

    const scores = new Float32Array((await batch.read([target]))[0]);
    sheets.forEach(({ pieces }, i) => {
      for (const piece of pieces) {
        for (let y = 0; y < piece.windows.height; y++) {
          const row = piece.y + y * step.height;
          const texel = (areas[i].y + Math.floor(row / WINDOWS_A_TEXEL)) * width + piece.x;
          hits.addRow(piece, y, scores, 4 * texel + (row % WINDOWS_A_TEXEL), 4 * step.width);
        }
      }
    });
    return hits.byLevel;
  },
};

/** In the order of glsl/hog/score.frag. */
const weightsOf = atFirstUse((classifier: Classifier): Float32Array => {
  const window = blocksIn(classifier.windowSize, classifier);
  const [length, { quads }] = [blockLengthOf(classifier), quadsOf(classifier)];
  const weights = new Float32Array(4 * quads * areaOf(window));
  for (const { x, y } of tiles(window, 1, 1)) {
    const first = orderOf(classifier, window, x, y) * length;
    for (let i = 0; i < length; i++) {
      weights[4 * ((x * quads + (i >> 2)) * window.height + y) + (i & 3)] = classifier.weights[first + i];
    }
  }
  return weights;
});

async function drawGrid(batch: Batch, source: Surface, grid: Grid): Promise<PendingGrid> {
  const [blocks, limit] = [blocksIn(source, grid), sheetLimit(grid)];
  const [length, { quads }] = [blockLengthOf(grid), quadsOf(grid)];
  const parts = tiles(blocks, limit.width, limit.height).map((part) => ({
    image: source,
    left: part.x * grid.blockStride.width,
    top: part.y * grid.blockStride.height,
    blocks: part,
  }));
  const sheets = packSheets(parts, grid);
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
