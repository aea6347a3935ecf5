// Makes a call that was given filters into one that reads their sources and runs them first.
import type { Heap } from '../../../backends/wasm/heap';
import { aborted } from '../../../base/errors';
import { classOf } from '../../../base/rules';
import { runInSlices, waitFor, type Steps } from '../../../base/tasks';
import { stabilize, type Frame } from '../../../input/frame';
import { planView, type ViewOptions } from '../../../input/view';
import {
  placeSources,
  SourceArgument,
  sourcesIn,
  type ListedSource,
  type SourcePlace,
} from '../../../runtime/arguments';
import { isFilter, type AttachFilters } from '../../../runtime/filters';
import type { Call, Descriptor } from '../../../runtime/operation';
import type { FilterKind } from './kind';
import { planFilters } from './plan';
import { ProgramBuilder, type Step } from './program';
import { GRAY } from './wasm/gray';
import { frameOfPlanes, runFilters } from './wasm/run';

/** Filters that run together. */
interface Program {
  steps: Step[];
  /** For each source that they start from: its place in the call, and whether it is read in colour. */
  sources: (SourcePlace & { needsColour: boolean })[];
  /** For each argument that was a filter: its place, the step that gives it, and how it is read. */
  outputs: (SourcePlace & { step: number; name: string; view: ViewOptions })[];
}

/** What stands in a call for its filters. */
export interface FilteredCall extends Call {
  filters: {
    /** Those that run before the operation. */
    first: Program;
    /** One for each filter in a list. Like any source there, it is opened on demand. */
    listed: Program[];
    /** The fields of the call's other sources. */
    others: string[];
  };
}

type Kinds = Map<string, FilterKind>;

export const attachFilters: AttachFilters = (descriptor, call) => {
  const places = sourcesIn(call);
  const filters = places.filter(({ request }) => isFilter(request.source));
  // Here and below, spreading an object and then adding to it would take microseconds.
  const filtered = placeSources(Object.assign({}, call) as Call & Record<string, unknown>, filters, []);
  const listedSources: SourceArgument[] = [];
  const kinds = new Set<FilterKind>();

  /** `put` gives the source of this number a place in the call. */
  const programOf = (
    own: typeof filters,
    put: (source: SourceArgument, i: number) => SourcePlace,
  ): Program => {
    const builder = new ProgramBuilder();
    const outputs = own.map(({ request: { source, name, view, needsColour }, key, index }) => {
      return { key, index, name, view, step: builder.add({ source, name, inGray: !needsColour }) };
    });
    const sources = builder.sources.map((request, i) => {
      const { key, index } = put(new SourceArgument(request), i);
      return { key, index, needsColour: request.needsColour };
    });
    for (const kind of builder.kinds) kinds.add(kind);
    return { steps: builder.steps, sources, outputs };
  };
  const inField = (source: SourceArgument, i: number): SourcePlace => {
    filtered[`filterSource${i}`] = source;
    return { key: `filterSource${i}` };
  };
  const inList = (source: SourceArgument): SourcePlace => ({
    key: 'filterSources',
    index: listedSources.push(source) - 1,
  });

  filtered.filterSources = listedSources;
  filtered.filters = {
    first: programOf(
      filters.filter(({ index }) => index === undefined),
      inField,
    ),
    listed: filters.filter(({ index }) => index !== undefined).map((filter) => programOf([filter], inList)),
    others: places
      .filter(({ index, request }) => index === undefined && !isFilter(request.source))
      .map(({ key }) => key),
  } satisfies FilteredCall['filters'];
  return [withFiltersFirst(descriptor, [...kinds]), filtered];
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
  kinds: Kinds,
  { script, wasm }: Descriptor,
): Steps<unknown> {
  const input = yield* withFrames(heap, given, kinds);
  const work = wasm ? wasm(heap, input) : script?.(input, heap);
  return classOf(work) === 'Generator' ? yield* work as Steps<unknown> : work;
}

/** The input, with a frame in the place of each filter, or in a list, what opens one. */
function* withFrames(heap: Heap, input: FilteredCall, kinds: Kinds): Steps<Call> {
  const { first, listed, others } = input.filters;
  const fields = Object.assign({}, input) as unknown as Record<string, Frame>;
  // The filters may pause before the operation has read these.
  for (const key of others) fields[key] = stabilize(fields[key]);
  const frames = yield* runProgram(
    heap,
    first,
    kinds,
    first.sources.map(({ key }) => fields[key]),
  );
  const openers = listed.map((program): ListedSource => ({
    open: () => runInSlices(runListed(heap, program, kinds, input), () => checkNotAborted(input)),
  }));
  const places = first.outputs.concat(listed.map(({ outputs }) => outputs[0]));
  return placeSources(fields, places, [...frames, ...openers]);
}

function checkNotAborted({ signal }: Call): void {
  if (signal?.aborted) throw aborted(signal);
}

/** Its result lies in the heap above all that the operation, which waits for it, has allocated so far. */
function* runListed(heap: Heap, program: Program, kinds: Kinds, input: Call): Steps<Frame> {
  const lists = input as unknown as Record<string, ListedSource[]>;
  const frames: Frame[] = [];
  try {
    for (const { key, index = 0 } of program.sources) frames.push(yield* waitFor(lists[key][index].open()));
    return (yield* runProgram(heap, program, kinds, frames))[0];
  } finally {
    for (const frame of frames) frame.close?.();
  }
}

/** Gives a frame for each of its outputs, from one for each of its sources. */
function* runProgram(
  heap: Heap,
  { steps, sources, outputs }: Program,
  kinds: Kinds,
  frames: Frame[],
): Steps<Frame[]> {
  const plan = planFilters(
    steps,
    kinds,
    frames.map((frame, i) => ({ frame, planes: sources[i].needsColour && frame.kind !== 'gray' ? 3 : 1 })),
    outputs.map(({ step }) => step),
  );
  const views = outputs.map(({ step, view, name }) => planView(plan.results[step][0], view, name));
  const imageOf = yield* runFilters(heap, steps, plan, frames);
  const lent = new Set<object>();
  return outputs.map(({ step }, i) => {
    const planes = plan.results[step];
    const frame = frameOfPlanes(heap, planes.map(imageOf), views[i], lent.has(planes));
    lent.add(planes);
    return frame;
  });
}
