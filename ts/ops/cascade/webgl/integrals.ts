// Integral images of an atlas: Crow, "Summed-area tables for texture mapping", SIGGRAPH 1984; and the tilted one
// of Lienhart and Maydt, "An extended set of Haar-like features for rapid object detection", ICIP 2002.
//
// A texel includes its own pixel. What lies between the pieces is summed too, and cancels in every rectangle.
import rowSumsShader from '../../../../glsl/cascade/row-sums.frag';
import sweepShader from '../../../../glsl/cascade/sweep.frag';
import texelSumsShader from '../../../../glsl/cascade/texel-sums.frag';
import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import type { Rect, Size } from '../../../base/rectangles';

/** Pairs: sums and sums of squares; and the totals along two diagonals, whose difference is the tilted integral. */
export type Integrals = Record<'upright' | 'tilted', Surface>;

// The phases of glsl/cascade/sweep.frag.
const [UP, TOP, DOWN] = [0, 1, 2];
// A line this short is summed directly.
const TOP_LENGTH = 16;

/**
 * The function returned draws the integrals of these pieces of an atlas, for the caller to release. `largest` is
 * the size of the largest atlas, so that all can take turns in the same textures.
 */
export async function prepareIntegrals(
  batch: Batch,
  largest: Size,
  hasTilted: boolean,
): Promise<(atlas: Surface, pieces: Rect[]) => Integrals> {
  const [sumTexels, sumRows, sweep] = await Promise.all(
    [texelSumsShader, rowSumsShader, sweepShader].map((shader) => batch.device.program(shader)),
  );
  const pairs = (room: Size, size: Size): Surface => batch.surface('pairs', room).cropped(size);

  /** Releases `terms`, whose texture is of size `room`. */
  const runningTotals = (
    terms: Surface,
    room: Size,
    axis: keyof Size,
    slope: number,
    areas?: Rect[],
    bits = 2,
  ): Surface => {
    const uniforms = {
      terms,
      totals: terms,
      bits,
      slope,
      axis: axis === 'width' ? [1, 0] : [0, 1],
      phase: TOP,
    };
    if (terms[axis] > TOP_LENGTH) {
      const coarse = ({ width, height }: Size): Size => {
        const size = { width, height };
        size[axis] = ((size[axis] - 1) >> bits) + 1;
        return size;
      };
      const sums = batch.draw(sweep, pairs(coarse(room), coarse(terms)), { ...uniforms, phase: UP });
      // The smaller levels take longer steps, which saves draws.
      uniforms.totals = runningTotals(sums, coarse(room), axis, slope << bits, undefined, 3);
      uniforms.phase = DOWN;
    }
    const result = batch.draw(sweep, pairs(room, terms), uniforms, areas);
    batch.release(terms, uniforms.totals);
    return result;
  };

  return (atlas, pieces) => {
    const texels = { width: Math.ceil(largest.width / 4), height: largest.height };
    const totals = runningTotals(
      batch.draw(sumTexels, pairs(texels, atlas.texels), { atlas }),
      texels,
      'width',
      0,
    );
    const integral = (isTilted: boolean): Surface => {
      const rows = batch.draw(sumRows, pairs(largest, atlas), { atlas, totals, isTilted }, pieces);
      return runningTotals(rows, largest, 'height', Number(isTilted), pieces);
    };
    const upright = integral(false);
    const tilted = hasTilted ? integral(true) : upright;
    batch.release(totals);
    return { upright, tilted };
  };
}
