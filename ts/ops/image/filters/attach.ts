// Makes a call that was given filters into one that reads their sources and runs them first.
import type { Heap } from '../../../backends/wasm/heap';
import { classOf } from '../../../base/rules';
import type { Steps } from '../../../base/tasks';
import { stabilize, type Frame } from '../../../input/frame';
import { planView, type ViewOptions } from '../../../input/view';
import { placeSources, SourceArgument, sourcesIn, type SourcePlace } from '../../../runtime/arguments';
import { isFilter, type AttachFilters } from '../../../runtime/filters';
import type { Call, Descriptor } from '../../../runtime/operation';
import type { FilterKind } from './kind';
import { planFilters } from './plan';
import { ProgramBuilder, type Step } from './program';
import { GRAY } from './wasm/gray';
import { frameOfPlanes, runFilters } from './wasm/run';

/** What stands in a call for its filters. */
export interface FilteredCall extends Call {
  filters: {
    steps: Step[];
    /** For each source that they start from: the field of the call that holds it, and whether it is read in colour. */
    sources: { key: string; needsColour: boolean }[];
    /** For each argument that was a filter: its place, the step that gives it, and how it is read. */
    outputs: (SourcePlace & { step: number; name: string; view: ViewOptions })[];
    /** The fields of the call's other sources. */
    others: string[];
  };
}

export const attachFilters: AttachFilters = (descriptor, call) => {
  const builder = new ProgramBuilder();
  const outputs: FilteredCall['filters']['outputs'] = [];
  const others: string[] = [];
  for (const { request, ...place } of sourcesIn(call)) {
    const { source, name, view, needsColour } = request;
    if (isFilter(source))
      outputs.push({ ...place, name, view, step: builder.add({ source, name, inGray: !needsColour }) });
    else if (place.index === undefined) others.push(place.key);
  }
  const filtered: Call & Record<string, unknown> = placeSources({ ...call }, outputs, []);
  const sources = builder.sources.map((request, i) => {
    filtered[`filterSource${i}`] = new SourceArgument(request);
    return { key: `filterSource${i}`, needsColour: request.needsColour };
  });
  filtered.filters = { steps: builder.steps, sources, outputs, others } satisfies FilteredCall['filters'];
  return [withFiltersFirst(descriptor, [...builder.kinds]), filtered];
};

/** `kinds` are those that the call's steps name. All of the call then runs on WebAssembly, where their results are. */
export function withFiltersFirst(descriptor: Descriptor, kinds: FilterKind[]): Descriptor {
  const { name, check, update, kernels = [] } = descriptor;
  const byName = new Map<string, FilterKind>();
  const modules = [...kernels, ...GRAY.kernels];
  for (const kind of kinds) {
    byName.set(kind.name, kind);
    modules.push(...kind.kernels);
  }
  return {
    name,
    check,
    update,
    title: () => `${name} of a filter`,
    kernels: modules,
    // A generator function that is made anew for each call would cost microseconds.
    wasm: (heap, input) => runFiltersFirst(heap, input as FilteredCall, byName, descriptor),
  };
}

function* runFiltersFirst(
  heap: Heap,
  given: FilteredCall,
  kinds: Map<string, FilterKind>,
  { script, wasm }: Descriptor,
): Steps<unknown> {
  const input = yield* withFrames(heap, given, kinds);
  const work = wasm ? wasm(heap, input) : script?.(input, heap);
  return classOf(work) === 'Generator' ? yield* work as Steps<unknown> : work;
}

/** The input, with a frame in the place of each filter. */
function* withFrames(heap: Heap, input: FilteredCall, kinds: Map<string, FilterKind>): Steps<Call> {
  const { steps, outputs, others } = input.filters;
  const fields = { ...input } as unknown as Record<string, Frame>;
  const sources = input.filters.sources.map(({ key, needsColour }) => ({
    frame: fields[key],
    planes: needsColour && fields[key].kind !== 'gray' ? 3 : 1,
  }));
  const plan = planFilters(
    steps,
    kinds,
    sources,
    outputs.map(({ step }) => step),
  );
  const views = outputs.map(({ step, view, name }) => planView(plan.results[step][0], view, name));
  // The filters may pause before the operation has read these.
  for (const key of others) fields[key] = stabilize(fields[key]);

  const imageOf = yield* runFilters(
    heap,
    steps,
    plan,
    sources.map(({ frame }) => frame),
  );
  const lent = new Set<object>();
  const frames = outputs.map(({ step, index }, i) => {
    const planes = plan.results[step];
    const frame = frameOfPlanes(heap, planes.map(imageOf), views[i], lent.has(planes));
    lent.add(planes);
    return index === undefined ? frame : { open: async () => frame };
  });
  return placeSources(fields, outputs, frames);
}
