// From a model and its options to a plan.
import type { Frame } from '../../input/frame';
import type { View, ViewOptions } from '../../input/view';
import { colourSource, graySource, type SourceArgument } from '../../runtime/arguments';
import type { GpuCheck } from '../../runtime/operation';
import { cascadeScanner } from '../cascade/scanner';
import { hogScanner } from '../hog/scanner';
import { loadingChecks } from '../image/known-answers';
import type { Scanner } from '../image/windows';
import { networkChecks } from '../network';
import { planDense } from './dense/plan';
import { isDense, type DetectionModel, type SlidingModel } from './model';
import type { Search } from './search';
import { planSliding, type DetectionPlan } from './plan';

/** What to seek, and how. */
export interface DetectionRequest {
  model: DetectionModel;
  search: Search;
}

function scannerOf(model: SlidingModel, search: Search): Scanner {
  const detector = search.minNeighbors === 0 ? model.detector : model.proposer;
  return 'featureType' in detector ? cascadeScanner(detector) : hogScanner(detector, search);
}

export const needsColour = (model: DetectionModel): boolean =>
  isDense(model) && model.detector.network.channels > 1;

export const sourceOf = (
  source: unknown,
  name: string,
  view: ViewOptions,
  inColour: boolean,
): SourceArgument => (inColour ? colourSource : graySource)(source, name, view);

export function planOf({ model, search }: DetectionRequest, view: View): DetectionPlan {
  return isDense(model)
    ? planDense(view, model.detector, search, model.defaults)
    : planSliding(view, scannerOf(model, search), search, model.defaults);
}

/** Absent where the model has no shaders. */
export function gpuChecksOf({ model, search }: DetectionRequest, frame: Frame): GpuCheck[] | undefined {
  if (isDense(model)) return networkChecks();
  const { gpuChecks } = scannerOf(model, search);
  return gpuChecks && [...loadingChecks(frame), ...gpuChecks];
}

export function workloadOf({ model, search }: DetectionRequest): string {
  const { scaleFactor, minSize, maxSize, enlarge, tilt, leastTilted } = search;
  // By octave, so that sizes that follow an object from frame to frame are timed together.
  const octaves = [minSize, maxSize].map(({ height }) => Math.clz32(height));
  const own = isDense(model)
    ? ['network', model.detector.network.layers.length]
    : [scannerOf(model, search).workload, scaleFactor, tilt, leastTilted];
  return [...own, octaves, enlarge].join(' ');
}
