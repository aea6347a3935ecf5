import ownKernels from 'kernels:train';
import { flag, optional } from '../../base/rules';
import { operation, signature } from '../../runtime/operation';
import { callbackRule, optionsOf } from '../../runtime/options';
import { detectKernels } from '../detect';
import { checkExamples } from './examples';
import { train } from './train';
import type { TrainingOperations } from './types';

const checkOptions = /* @__PURE__ */ optionsOf({ mirror: optional(flag, true), onProgress: callbackRule });

export const trainDetectorSignature = signature({
  name: 'trainDetector',
  check: (examples, options) => ({ ...checkExamples(examples), ...checkOptions(options) }),
});

export const trainDetector = /* @__PURE__ */ operation<TrainingOperations, 'trainDetector'>()(
  trainDetectorSignature,
  { kernels: /* @__PURE__ */ detectKernels.concat(ownKernels), wasm: train },
);
