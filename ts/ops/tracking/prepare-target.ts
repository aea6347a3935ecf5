import { isByteArray } from '../../base/rules';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { trackingKernels } from './kernels';
import { storeTarget } from './stored-target';
import { checkTarget, openTarget } from './target-argument';
import type { TrackingOperations } from './types';

const checkOptions = optionsOf(viewRules);

export const prepareTargetSignature = signature({
  name: 'prepareTarget',
  check(source, given) {
    const options = checkOptions(given);
    return { signal: options.signal, target: checkTarget(source, 'source', options) };
  },
});

export const prepareTarget = /* @__PURE__ */ operation<TrackingOperations, 'prepareTarget'>()(
  prepareTargetSignature,
  {
    kernels: trackingKernels,
    *wasm(heap, { target }) {
      const opened = yield* openTarget(heap, target, 'source');
      yield;
      return isByteArray(target) ? target : storeTarget(heap, opened);
    },
  },
);
