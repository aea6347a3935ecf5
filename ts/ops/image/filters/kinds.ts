// Every kind of filter, for the worker, which is sent only their names.
import type { Call, Descriptor } from '../../../runtime/operation';
import { withFiltersFirst, type FilteredCall } from './attach';
import { CROP } from './basic';
import type { FilterKind } from './kind';
import { ADAPTIVE_THRESHOLD, BOX_BLUR, GAUSSIAN_BLUR, MEDIAN_BLUR } from './wasm/blurs';
import { CANNY, LAPLACIAN, SOBEL } from './wasm/edges';
import { MORPHOLOGY } from './morphology';
import { THRESHOLD } from './threshold';
import { EQUALIZE, LOOK_UP } from './tones';
import { BLEND, COMBINE, INVERT } from './wasm/arithmetic';
import { CLAHE } from './wasm/clahe';
import { CHANNEL, IN_RANGE } from './wasm/colour';
import { GRAY } from './wasm/gray';
import { DILATE, ERODE } from './wasm/morphology';
import { RESIZE } from './wasm/resize';

export const KINDS: FilterKind[] = [
  ...[GRAY, CROP, RESIZE, CHANNEL, IN_RANGE, THRESHOLD, LOOK_UP, EQUALIZE, CLAHE],
  ...[INVERT, COMBINE, BLEND, ERODE, DILATE, MORPHOLOGY],
  ...[GAUSSIAN_BLUR, BOX_BLUR, MEDIAN_BLUR, ADAPTIVE_THRESHOLD, SOBEL, LAPLACIAN, CANNY],
];

/** The descriptor that runs a call which a page has sent. */
export function withSentFilters(descriptor: Descriptor, call: Call): Descriptor {
  const { filters } = call as Partial<FilteredCall>;
  if (!filters) return descriptor;
  const steps = [filters.first, ...filters.listed].flatMap((program) => program.steps);
  const names = new Set(steps.map((step) => 'kind' in step && step.kind));
  return withFiltersFirst(
    descriptor,
    KINDS.filter(({ name }) => names.has(name)),
  );
}
