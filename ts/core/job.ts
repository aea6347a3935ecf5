// A call whose arguments have been checked and copied, ready to run now or later.
import type { Backend, CpuKernels, Stage } from './backend';
import type { Frame } from './frame';
import type { ViewOptions } from './view';

export interface SourceRequest {
  source: unknown;
  /** The argument's name, for errors. */
  name: string;
  view?: ViewOptions;
}

interface Call {
  /** What `stats().reason` and errors call it. */
  operation: string;
  /** These become the `frames` of `run`. */
  sources: SourceRequest[];
  signal?: AbortSignal;
  /** What it holds while it waits, beside its sources. */
  bytes?: number;
  /** Jobs of one sequence start in call order even when an earlier one waits for its image to load. */
  sequence?: object;
}

export interface ScriptJob<Result> extends Call {
  runsOn: 'script';
  run(frames: Frame[]): Result;
}

export interface CpuJob<Result> extends Call {
  runsOn: 'cpu';
  /** Most jobs want their frames in grey alone. */
  readsColour?: boolean;
  run(backend: CpuKernels, frames: Frame[]): Result;
}

export interface PortableJob<Result> extends Call {
  runsOn: 'cpu-or-gpu';
  /** Those that it needs beyond reading and reducing its source. */
  stages: Stage[];
  /** The options that change its cost, so that only like calls are timed against each other. */
  workload: string;
  /** Must be done with `frames` before its first `await`. */
  run(backend: Backend, frames: Frame[]): Result | Promise<Result>;
}

export type Job<Result> = ScriptJob<Result> | CpuJob<Result> | PortableJob<Result>;

export type Submit = <Result>(describe: () => Job<Result>) => Promise<Result>;
