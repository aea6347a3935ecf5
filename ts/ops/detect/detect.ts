// A detection is a plan, a scan of each of its parts, and a merge.
import { graySource, ModelArgument } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { loadingChecks } from '../image/known-answers';
import { detectKernels } from './kernels';
import { mergeHits } from './merge';
import { checkModel } from './model';
import { checkSearch } from './options';
import { planOf, scannerOf, workloadOf } from './request';
import { scanInHeap, scanOnGpu } from './scan';
import type { DetectionOperations } from './types';

export const detectSignature = signature({
  name: 'detect',
  check(source, given, options) {
    const model = checkModel(given);
    const { search, signal, view } = checkSearch(model, options);
    return { search, signal, model: new ModelArgument(model), source: graySource(source, 'source', view) };
  },
});

export const detect = /* @__PURE__ */ operation<DetectionOperations, 'detect'>()(detectSignature, {
  kernels: detectKernels,
  title: ({ model }) => `detect with ${'weights' in model.detector ? 'a HOG model' : 'a cascade'}`,
  *wasm(heap, input) {
    const plan = planOf(input, input.source.view);
    return yield* mergeHits(plan, yield* scanInHeap(heap, input.source, plan), heap);
  },
  webgl2: {
    checks(input) {
      const { gpuChecks } = scannerOf(input);
      return gpuChecks && [...loadingChecks(input.source), ...gpuChecks];
    },
    workload: (input) => workloadOf(input),
    async run(batch, input, finish) {
      const plan = planOf(input, input.source.view);
      const scanned = await scanOnGpu(batch, input.source, plan);
      return finish((heap) => mergeHits(plan, scanned, heap));
    },
  },
});
