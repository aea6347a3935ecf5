import geometryKernels from 'kernels:geometry';
import { cornersOf, depth, determinant, invert, project, type Matrix } from '../../../base/matrix';
import type { Size } from '../../../base/rectangles';
import { anything, classOf, isObject, optional, real, refuse, side } from '../../../base/rules';
import { rgbaSource } from '../../../runtime/arguments';
import { operation, signature } from '../../../runtime/operation';
import { optionsOf } from '../../../runtime/options';
import { intoColour } from '../../image/options';
import { invertible } from '../matrices';
import type { GeometryOperations } from '../types';
import { warpInSteps } from './wasm';

const AXES = ['width', 'height'] as const;
// The output is sampled on a grid of this side, to see what each side of the horizon would show.
const GRID = 32;

const checkOptions = optionsOf({
  width: optional(side),
  height: optional(side),
  onto: anything,
  feather: optional(real(0), 0),
  into: intoColour,
});

export const warpSignature = signature({
  name: 'warp',
  check(source, givenMatrix, given) {
    const matrix = invertible(givenMatrix);
    const options = checkOptions(withoutImage(given));
    const onto = options.onto === undefined ? undefined : rgbaSource(options.onto, 'options.onto');
    if (!onto) for (const axis of AXES) side(options[axis], `options.${axis}`);
    return { ...options, source: rgbaSource(source, 'source'), onto, matrix };
  },
});

export const warp = /* @__PURE__ */ operation<GeometryOperations, 'warp'>()(warpSignature, {
  kernels: [geometryKernels],
  wasm(heap, { source, matrix, ...options }) {
    const { onto } = options;
    const size = onto?.view.source ?? (options as Size);
    for (const axis of AXES) {
      if ((options[axis] ?? size[axis]) === size[axis]) continue;
      refuse(`options.${axis}`, `left out, or that of options.onto, ${size[axis]}`, options[axis]);
    }
    return warpInSteps(heap, source, facing(matrix, source.view.source, size), { ...options, ...size });
  },
});

/** An image or a page serves as the size. Its other fields are not unknown options. */
function withoutImage(given: unknown): unknown {
  if (!isObject(given) || (classOf(given) === 'Object' && !('data' in given || 'corners' in given)))
    return given;
  const { onto, feather, into, signal } = given;
  // An element counts with its own size, whatever CSS does to it.
  const sideOf = (axis: string, suffix: string): unknown =>
    given[`natural${suffix}`] ?? given[`video${suffix}`] ?? given[`display${suffix}`] ?? given[axis];
  return { width: sideOf('width', 'Width'), height: sideOf('height', 'Height'), onto, feather, into, signal };
}

/**
 * A matrix and its negative are the same map, so its sign cannot say which side of the horizon is seen. This gives
 * it the sign that makes the depth positive on the side where the source or the output lies.
 */
function facing(matrix: Matrix, source: Size, output: Size): Matrix {
  const inverse = invert(matrix);
  const sign = sideOfAll(matrix, source) || sideOfAll(inverse, output) || fullerSide(inverse, source, output);
  return matrix.map((entry) => sign * entry);
}

/** The sign of the depth all over an image, or 0 if the horizon crosses it. */
function sideOfAll(matrix: Matrix, size: Size): number {
  const signs = cornersOf(size).map((corner) => Math.sign(depth(matrix, ...corner)));
  return signs.every((sign) => sign === signs[0]) ? signs[0] : 0;
}

/** The side that is not mirrored, unless the other fills over twice as much of the output. */
function fullerSide(inverse: Matrix, source: Size, { width, height }: Size): number {
  const unmirrored = Math.sign(determinant(inverse));
  let votes = 0;
  for (let i = 0; i < GRID * GRID; i++) {
    const [x, y] = [((i % GRID) * width) / GRID, (Math.floor(i / GRID) * height) / GRID];
    const [u, v] = project(inverse, x, y);
    if (!(u >= 0 && v >= 0 && u < source.width && v < source.height)) continue;
    votes += unmirrored * depth(inverse, x, y) > 0 ? 2 : -1;
  }
  return votes < 0 ? -unmirrored : unmirrored;
}
