import imageKernels from 'kernels:image';
import type { GrayImage } from '../../base/pixels';
import { integer, oneOf, optional, refuse, type Rule } from '../../base/rules';
import type { Frame } from '../../input/frame';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { borderRules, defaultBorder, type Surround } from './border';
import { gpuDownsamples, gpuSamples, loadingChecks } from './known-answers';
import { earlierGray } from './options';
import {
  orbPyramidSteps,
  PYRAMID_VARIANTS,
  pyramidSteps,
  type PyramidStep,
  type PyramidVariant,
} from './pyramid-steps';
import type { ImageOperations } from './types';
import { buildPyramidInSteps, copyOutInSteps, loadGrayInSteps } from './wasm';
import { buildOrbPyramid } from './wasm/orb-pyramid';
import { drawPyramid, loadSurface, readImages } from './webgl/images';

const earlierLevels: Rule<GrayImage[]> = (value, name) =>
  Array.isArray(value)
    ? [...(value as unknown[])].map((level, i) => earlierGray(level, `${name}[${i}]`))
    : refuse(name, 'an earlier result of this call, which is an array of images', value);

const checkOptions = optionsOf({
  // The finest pyramid takes the largest image down to one pixel in 57 levels.
  levels: optional(integer(1, 64), 4),
  variant: optional(oneOf(PYRAMID_VARIANTS), 'opencv'),
  into: optional(earlierLevels),
  ...borderRules,
  ...viewRules,
});

export const pyramidSignature = signature({
  name: 'pyramid',
  check(source, given) {
    const options = checkOptions(given);
    const border = options.border ?? defaultBorder(options.variant);
    return Object.assign(options, { border, source: graySource(source, 'source', options) });
  },
});

export const pyramid = /* @__PURE__ */ operation<ImageOperations, 'pyramid'>()(pyramidSignature, {
  kernels: [imageKernels],
  *wasm(heap, input) {
    const base = yield* loadGrayInSteps(heap, input.source);
    const images: GrayImage[] = [];
    const building =
      input.variant === 'acl-orb'
        ? buildOrbPyramid(heap, base, orbPyramidSteps(base, input.levels, input))
        : buildPyramidInSteps(heap, base, pyramidSteps(base, input.levels, input.variant, input));
    for (const level of yield* building) {
      images.push(yield* copyOutInSteps(heap, level, input.into?.[images.length]));
    }
    return images;
  },
  webgl2: {
    checks: ({ source, variant }) => [
      ...loadingChecks(source),
      variant === 'acl-orb' ? gpuSamples : gpuDownsamples,
    ],
    workload: ({ variant, levels }) => `${variant} ${levels}`,
    run: async (batch, input) =>
      readImages(batch, await drawPyramid(batch, await loadSurface(batch, input.source), stepsOf(input))),
  },
});

function stepsOf(
  input: Surround & { source: Frame; levels: number; variant: PyramidVariant },
): PyramidStep[] {
  const { source, levels, variant } = input;
  return variant === 'acl-orb'
    ? orbPyramidSteps(source.view.size, levels, input)
    : pyramidSteps(source.view.size, levels, variant, input);
}
