import geometryKernels from 'kernels:geometry';
import type { Size } from '../../../base/rectangles';
import { anything, classOf, isObject, optional, real, refuse, side } from '../../../base/rules';
import { rgbaSource } from '../../../runtime/arguments';
import { operation, signature } from '../../../runtime/operation';
import { optionsOf } from '../../../runtime/options';
import { intoColour } from '../../image/options';
import { invertible } from '../matrices';
import type { GeometryOperations } from '../types';
import { facing } from './facing';
import { warpInSteps } from './wasm';

const AXES = ['width', 'height'] as const;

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
