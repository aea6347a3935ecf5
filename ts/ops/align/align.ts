// Registers two images by hypothesis and test: features give seeds, each is grown on the pixels, and the result
// must hold over the whole overlap. Yang, Stewart, Sofka and Tsai, "Registration of challenging image pairs:
// initialization, estimation, and decision", PAMI 2007.
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { simdFindsCorners } from '../fast/known-answers';
import { modelRule } from '../geometry/fit/models';
import { alignKernels } from './kernels';
import { register } from './register';
import type { AlignOperations } from './types';

// Patches are placed to a tenth of a pixel, so larger images would add time and little else.
const MAX_SIDE = 2048;

const checkOptions = optionsOf({ model: modelRule, ...viewRules });

export const alignSignature = signature({
  name: 'align',
  check(source, reference, given) {
    const { region, ...options } = checkOptions(given);
    const maxSide = Math.min(options.maxSide, MAX_SIDE);
    return {
      ...options,
      source: graySource(source, 'source', { region, maxSide }),
      reference: graySource(reference, 'reference', { maxSide }),
    };
  },
});

export const align = /* @__PURE__ */ operation<AlignOperations, 'align'>()(alignSignature, {
  kernels: alignKernels,
  wasm: (heap, { source, reference, model }) => register(heap, [source, reference], model),
  startChecks: { simd: [simdFindsCorners] },
});
