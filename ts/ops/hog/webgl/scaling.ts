// From a grey surface to sheets of its scaled images.
import neighboursShader from '../../../../glsl/hog/neighbours.frag';
import neighboursLibrary from '../../../../glsl/hog/neighbours.glsl';
import placeShader from '../../../../glsl/hog/place.frag';
import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import type { Grid } from '../grid';
import { pixelsOf, sharedSurface, tapsOf, type Piece, type Sheet } from './sheets';

/** The function returned draws a sheet's pixels, over those of the last. */
export async function prepareScaling(
  batch: Batch,
  gray: Surface,
  grid: Grid,
  sheets: Sheet<Piece>[],
): Promise<(sheet: Sheet<Piece>) => Surface> {
  const { device } = batch;
  const [gather, place] = await Promise.all(
    [neighboursShader, placeShader].map((shader) => device.program(neighboursLibrary, shader)),
  );
  // Every scale then needs one fetch a pixel instead of four. A larger source is not worth the memory.
  const isGathered = Math.max(gray.width, gray.height) <= device.tileSide;
  const source = isGathered
    ? batch.draw(gather, batch.surface('gray', { width: 4 * gray.width, height: gray.height }), {
        source: gray,
      })
    : gray;
  device.gl.flush();

  const { blockStride, borderValue } = grid;
  const pieces = sheets.flatMap((sheet) => sheet.pieces);
  const table = tapsOf(pieces, gray, grid);
  const tapStarts = new Map(pieces.map((piece, i) => [piece, table.starts[i]]));
  const uniforms = { source, isGathered, borderValue, taps: batch.listOf(table.taps) };
  const pixelsFor = sharedSurface(batch, 'gray', sheets, (blocks) => pixelsOf(blocks, grid));

  return (sheet) => {
    const areas = sheet.pieces.map((piece) => {
      const [x, y] = [(piece.x * blockStride.width) / 4, piece.y * blockStride.height];
      const { width, height } = pixelsOf(piece.blocks, grid);
      const [columns, rows] = tapStarts.get(piece) as number[];
      return {
        x,
        y,
        width: Math.ceil(width / 4),
        height,
        uniforms: { tapOffsets: [columns / 4 - x, rows - y] },
      };
    });
    return batch.draw(place, pixelsFor(sheet), uniforms, areas);
  };
}
