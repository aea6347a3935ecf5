// Integral images of an atlas: Crow, "Summed-area tables for texture mapping", SIGGRAPH 1984; and the tilted one
// of Lienhart and Maydt, "An extended set of Haar-like features for rapid object detection", ICIP 2002.
//
// A texel includes its own pixel. What lies between the pieces is summed too, and cancels in every rectangle.
import diagonalsLibrary from '../../../../glsl/cascade/diagonals.glsl';
import integralShader from '../../../../glsl/cascade/integral.frag';
import sweepShader from '../../../../glsl/cascade/sweep.frag';
import texelSumsShader from '../../../../glsl/cascade/texel-sums.frag';
import type { Batch } from '../../../backends/webgl/batch';
import { defines, LIST_WIDTH } from '../../../backends/webgl/device';
import type { Surface } from '../../../backends/webgl/surface';
import type { Rect, Size } from '../../../base/rectangles';
import { hasTilted, type CheckedCascade } from '../model';

/** Those that a cascade does not need are `upright` again. */
export type Integrals = Record<'upright' | 'squares' | 'tilted', Surface>;

// The phases of glsl/cascade/sweep.frag.
const [UP, TOP, DOWN] = [0, 1, 2];
// A line this short is summed directly.
const TOP_LENGTH = 16;

/** A size or rectangle, in units of so many pixels across and down. */
function inUnits({ x = 0, y = 0, width, height }: Size & Partial<Rect>, across: number, down = across): Rect {
  return { x: x / across, y: y / down, width: Math.ceil(width / across), height: Math.ceil(height / down) };
}

/**
 * The function returned draws the integrals of these pieces of an atlas, for the caller to release. `largest` is
 * the size of the largest atlas, so that all can take turns in the same textures.
 */
export async function prepareIntegrals(
  batch: Batch,
  cascade: CheckedCascade,
  largest: Size,
): Promise<(atlas: Surface, pieces: Rect[], step: number) => Integrals> {
  const { device } = batch;
  const [sumTexels, sweep, sumRows, integrate] = await Promise.all([
    device.program(texelSumsShader),
    device.program(diagonalsLibrary, sweepShader),
    ...[0, 1].map((LAST) => device.program(defines({ LAST }), diagonalsLibrary, integralShader)),
  ]);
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

  return (atlas, pieces, step) => {
    const [texels, evenRows] = [inUnits(largest, 4, 1), inUnits(largest, 1, 2)];
    const texelSums = batch.draw(sumTexels, pairs(texels, atlas.texels), { atlas });
    const rowTotals = runningTotals(texelSums, texels, 'width', 0);
    /** One for each pair of signs of glsl/cascade/integral.frag. */
    const integrals = (slope: number, ...signPairs: number[][]): Surface[] => {
      // A sampler needs a texture even where it is not read.
      const uniforms = { atlas, rowTotals, totals: rowTotals, slope, stepBits: step - 1 };
      // An odd row reads the totals above it one step along each diagonal, which may be beside its piece.
      const halves = pieces.map(({ x, y, width, height }) =>
        inUnits({ x: x - slope, y, width: width + 2 * slope, height }, 1, 2),
      );
      const rows = batch.draw(sumRows, pairs(evenRows, inUnits(atlas, 1, 2)), uniforms, halves);
      const totals = runningTotals(rows, evenRows, 'height', 2 * slope, halves);
      const areas = pieces.map((piece) => inUnits(piece, step));
      const { width, height } = inUnits(largest, step);
      const room = { width: Math.min(width, LIST_WIDTH), height };
      const results = signPairs.map((signs) => {
        const target = batch.surface(step === 1 ? 'singles' : 'phases', room);
        return batch.draw(integrate, target, { ...uniforms, totals, signs }, areas);
      });
      batch.release(totals);
      return results;
    };
    const [upright, squares = upright] = integrals(
      0,
      [1, 0],
      ...(cascade.featureType === 'haar' ? [[0, 1]] : []),
    );
    const [tilted] = hasTilted(cascade) ? integrals(1, [1, -1]) : [upright];
    batch.release(rowTotals);
    return { upright, squares, tilted };
  };
}
