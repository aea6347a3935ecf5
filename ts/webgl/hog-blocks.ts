// From a grey surface to the normalised blocks of each sheet.
import cellsShader from '../../glsl/hog/cells.frag';
import measureShader from '../../glsl/hog/measure.frag';
import normaliseShader from '../../glsl/hog/normalise.frag';
import placeShader from '../../glsl/hog/place.frag';
import votesShader from '../../glsl/hog/votes.frag';
import type { Size } from '../core/geometry';
import { blockLengthOf, perAxis, spanOf } from '../core/hog-definition';
import { GRID_NORMS, hasOpenCvBlocks, reachOf, type Grid } from '../core/hog-kernels';
import { binsPerPhase, doubledPhases } from '../core/hog-phases';
import type { Batch } from './batch';
import { pairOf, pixelsOf, quadsOf, tapsOf, type Piece, type Sheet } from './hog-sheets';
import type { Surface, SurfaceFormat } from './surface';

/** Draws a sheet's blocks into `target`, which has a column of `quads` texels for each. */
export type DrawBlocks = (sheet: Sheet<Piece>, target: Surface) => Surface;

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

/** A column of `texels` for each block. */
export function columnsOf(texels: number): (blocks: Size) => Size {
  return ({ width, height }) => ({ width, height: height * texels });
}

export async function prepareBlocks(
  batch: Batch,
  source: Surface,
  grid: Grid,
  sheets: Sheet<Piece>[],
): Promise<DrawBlocks> {
  const [place, vote, gather, measure, normalise] = await Promise.all(
    [placeShader, votesShader, cellsShader, measureShader, normaliseShader].map((shader) =>
      batch.device.program(shader),
    ),
  );
  const { bins, gamma, signed, blockStride, borderValue } = grid;
  const { cellQuads, blockQuads, quads } = quadsOf(grid);
  const [isAcl, blockLength] = [grid.variant === 'acl', blockLengthOf(grid)];

  const pieces = sheets.flatMap((sheet) => sheet.pieces);
  const table = tapsOf(pieces, source, grid);
  const tapStarts = new Map(pieces.map((piece, i) => [piece, table.starts[i]]));
  const taps = batch.listOf(table.taps);
  // A sampler needs a texture even where it is not read.
  const phases = isAcl ? batch.listOf(new Uint32Array(doubledPhases(signed).buffer)) : taps;

  const grayOf = sharedSurface(batch, 'gray', sheets, (blocks) => pixelsOf(blocks, grid));
  const votesOf = sharedSurface(batch, 'words', sheets, (blocks) => {
    const { width, height } = spanOf(blocks, grid);
    return { width: Math.ceil(width / 2), height };
  });
  const cellsOf = sharedSurface(batch, 'words', sheets, columnsOf(blockQuads));
  const measuresOf = sharedSurface(batch, 'words', sheets, columnsOf(1));

  return (sheet, target) => {
    const gray = grayOf(sheet);
    for (const piece of sheet.pieces) {
      const [x, y] = [(piece.x * blockStride.width) / 4, piece.y * blockStride.height];
      const { width, height } = pixelsOf(piece.blocks, grid);
      const [columns, rows] = tapStarts.get(piece) as number[];
      const uniforms = { source, taps, tapOffsets: [columns / 4 - x, rows - y], borderValue };
      batch.draw(place, gray, uniforms, { x, y, width: Math.ceil(width / 4), height });
    }
    const votes = batch.draw(vote, votesOf(sheet), {
      ...{ sheet: gray, phases, isAcl, gamma, bins },
      isSigned: signed,
      binsPerPhase: binsPerPhase(grid),
    });
    const cells = batch.draw(gather, cellsOf(sheet), {
      ...{ votes, cellQuads, bins },
      cellSize: pairOf(grid.cellSize),
      blockSize: pairOf(grid.blockSize),
      blockStride: pairOf(blockStride),
      reach: pairOf(reachOf(grid)),
      hasOpenCvBlocks: hasOpenCvBlocks(grid),
      falloff: Math.max(-0.5 / grid.sigma ** 2, -1e30),
    });
    const measures = batch.draw(measure, measuresOf(sheet), {
      ...{ cells, blockQuads, blockLength, isAcl },
      norm: GRID_NORMS.indexOf(grid.norm),
      clip: Math.min(grid.clip, 1),
    });
    return batch.draw(normalise, target, {
      cells,
      measures,
      quads,
      cellQuads,
      blockQuads,
      blockLength,
      bins,
    });
  };
}
