import { isByteArray } from '../../base/rules';
import { operation, signature } from '../../runtime/operation';
import { trackingKernels } from './kernels';
import { storeTarget } from './wasm/stored-target';
import { checkLoneTarget, openTarget } from './target-argument';
import type { TrackingOperations } from './types';

export const prepareTargetSignature = signature({
  name: 'prepareTarget',
  check: (source, given) => checkLoneTarget(source, 'source', given),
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
