// A detection is a plan, a scan of each of its parts, and a merge.
import { VisionError } from '../../base/errors';
import { atFirstUse } from '../../base/first-use';
import { describe, isObject } from '../../base/rules';
import type { Frame } from '../../input/frame';
import type { ViewOptions } from '../../input/view';
import { checkCascade } from '../../models/check-cascade';
import { checkHogModel } from '../../models/check-hog-model';
import { graySource, ModelArgument } from '../../runtime/arguments';
import { operation, type Call } from '../../runtime/operation';
import type { CheckedCascade } from '../cascade/model';
import { cascadeScanner } from '../cascade/scanner';
import type { Classifier } from '../hog/definition';
import { checkPadding, type HogSearch } from '../hog/plan';
import { hogScanner } from '../hog/scanner';
import { loadingChecks } from '../image/known-answers';
import { mergeHits } from './merge';
import { checkCascadeOptions, checkHogOptions, type Search } from './options';
import { planDetection, type DetectionPlan, type Scanner } from './plan';
import { scanInHeap, scanOnGpu } from './scan';
import type { DetectionOperations } from './types';

const cascadeOf = atFirstUse(checkCascade);
const classifierOf = atFirstUse(checkHogModel);

interface DetectInput extends Search {
  source: Frame;
  model: CheckedCascade | Classifier;
  /** For a HOG model. */
  windows?: HogSearch;
}

export const detect = operation<DetectionOperations, 'detect'>()({
  name: 'detect',
  check(source, model, given) {
    const { options, ...checked } = checkModelAndOptions(model, given);
    const { minSize, maxSize } = options;
    if (minSize.width > maxSize.width || minSize.height > maxSize.height) {
      throw new VisionError('invalid-argument', 'options.maxSize must be at least options.minSize.');
    }
    return { ...options, ...checked, source: graySource(source, 'source', options) };
  },
  title: ({ windows }) => `detect with ${windows ? 'a HOG model' : 'a cascade'}`,
  *wasm(heap, input) {
    const plan = planOf(input);
    return mergeHits(plan, yield* scanInHeap(heap, input.source, plan));
  },
  webgl2: {
    checks(input) {
      const { gpuChecks } = scannerOf(input);
      return gpuChecks && [...loadingChecks(input.source), ...gpuChecks];
    },
    workload(input) {
      const { scaleFactor, minSize, maxSize } = input;
      // By octave, so that sizes that follow an object from frame to frame are timed together.
      return `${scannerOf(input).workload} ${scaleFactor} ${Math.clz32(minSize.height)} ${Math.clz32(maxSize.height)}`;
    },
    async run(batch, input) {
      const plan = planOf(input);
      return mergeHits(plan, await scanOnGpu(batch, input.source, plan));
    },
  },
});

function checkModelAndOptions(
  model: unknown,
  given: unknown,
): { options: Search & ViewOptions & Call; model: ModelArgument<DetectInput['model']>; windows?: HogSearch } {
  if (isObject(model) && 'featureType' in model) {
    return { options: checkCascadeOptions(given), model: new ModelArgument(cascadeOf(model)) };
  }
  if (isObject(model) && 'weights' in model) {
    const { threshold, stride, padding, ...options } = checkHogOptions(given);
    const classifier = classifierOf(model);
    checkPadding(classifier, padding);
    return { options, model: new ModelArgument(classifier), windows: { threshold, stride, padding } };
  }
  throw new VisionError(
    'invalid-model',
    'model must be a cascade or a HOG model: the default export of one of ocellus/models, or what ' +
      `parseCascade or parseHogModel returns; got ${describe(model)}.`,
  );
}

function scannerOf({ model, windows }: DetectInput): Scanner {
  return 'featureType' in model ? cascadeScanner(model) : hogScanner(model, windows as HogSearch);
}

function planOf(input: DetectInput): DetectionPlan {
  return planDetection(input.source.view, scannerOf(input), input);
}
