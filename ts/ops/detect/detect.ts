// A detection is a plan, a scan of each of its parts, and a merge.
import { ModelArgument } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { detectKernels } from './kernels';
import { mergeHits } from './merge';
import { checkModel, kindOf } from './model';
import { checkSearch } from './options';
import { gpuChecksOf, needsColour, planOf, sourceOf, workloadOf } from './request';
import { planesOnGpu, scanInHeap, scanOnGpu } from './scan';
import type { DetectionOperations } from './types';

export const detectSignature = signature({
  name: 'detect',
  check(source, given, options) {
    const model = checkModel(given);
    const { search, signal, view } = checkSearch(model, options);
    return {
      search,
      signal,
      model: new ModelArgument(model),
      source: sourceOf(source, 'source', view, needsColour(model)),
    };
  },
});

export const detect = /* @__PURE__ */ operation<DetectionOperations, 'detect'>()(detectSignature, {
  kernels: detectKernels,
  title: ({ model }) => `detect with a ${kindOf(model.detector)}`,
  *wasm(heap, input) {
    const plan = planOf(input, input.source.view);
    return yield* mergeHits(plan, yield* scanInHeap(heap, input.source, plan), heap);
  },
  webgl2: {
    checks: (input) => gpuChecksOf(input, input.source),
    workload: (input) => workloadOf(input),
    async run(batch, input, finish) {
      const plan = planOf(input, input.source.view);
      const scanned = await scanOnGpu(batch, await planesOnGpu(batch, input.source, plan), plan);
      return finish((heap) => mergeHits(plan, scanned, heap));
    },
  },
});
