// From a grey surface to the normalised blocks of each atlas, for any definition.
import cellsShader from '../../../../glsl/hog/cells.frag';
import directionLibrary from '../../../../glsl/hog/direction.glsl';
import measureShader from '../../../../glsl/hog/measure.frag';
import normaliseShader from '../../../../glsl/hog/normalise.frag';
import votesShader from '../../../../glsl/hog/votes.frag';
import { sharedSurface } from '../../../backends/webgl/atlas';
import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import type { Size } from '../../../base/rectangles';
import { blockLengthOf, spanOf } from '../definition';
import { GRID_NORMS, hasOpenCvBlocks, reachOf, type Grid } from '../grid';
import { binsPerPhase, doubledPhases } from '../phases';
import { pairOf, preparePixels, quadsOf, type BlockAtlas } from './block-atlas';

/** Draws an atlas's blocks into `target`, which has a column of `quads` texels for each. */
export type DrawBlocks = (atlas: BlockAtlas, target: Surface) => Surface;

/** The size of a surface that has a column of `texels` for each block. */
export function columnsOf(texels: number): (blocks: Size) => Size {
  return ({ width, height }) => ({ width, height: height * texels });
}

export async function prepareBlocks(
  batch: Batch,
  source: Surface,
  grid: Grid,
  atlases: BlockAtlas[],
): Promise<DrawBlocks> {
  const { device } = batch;
  const [drawPixels, vote, gather, measure, normalise] = await Promise.all([
    preparePixels(batch, source, grid, atlases),
    device.program(directionLibrary, votesShader),
    device.program(cellsShader),
    device.program(measureShader),
    device.program(normaliseShader),
  ]);
  const { bins, gamma, signed, blockStride } = grid;
  const { cellQuads, blockQuads, quads } = quadsOf(grid);
  const [isAcl, blockLength] = [grid.variant === 'acl', blockLengthOf(grid)];

  // A sampler needs a texture even where it is not read.
  const phases = isAcl ? batch.listOf(new Uint32Array(doubledPhases(signed).buffer)) : batch.list(0);

  const votesOf = sharedSurface(batch, 'words', atlases, (blocks) => {
    const { width, height } = spanOf(blocks, grid);
    return { width: Math.ceil(width / 2), height };
  });
  const cellsOf = sharedSurface(batch, 'words', atlases, columnsOf(blockQuads));
  const measuresOf = sharedSurface(batch, 'words', atlases, columnsOf(1));

  return (atlas, target) => {
    const votes = batch.draw(vote, votesOf(atlas), {
      ...{ atlas: drawPixels(atlas), phases, isAcl, gamma, bins },
      isSigned: signed,
      binsPerPhase: binsPerPhase(grid),
    });
    const cells = batch.draw(gather, cellsOf(atlas), {
      ...{ votes, cellQuads, bins },
      cellSize: pairOf(grid.cellSize),
      blockSize: pairOf(grid.blockSize),
      blockStride: pairOf(blockStride),
      reach: pairOf(reachOf(grid)),
      hasOpenCvBlocks: hasOpenCvBlocks(grid),
      falloff: Math.max(-0.5 / grid.sigma ** 2, -1e30),
    });
    const measures = batch.draw(measure, measuresOf(atlas), {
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
