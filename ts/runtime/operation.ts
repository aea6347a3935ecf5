// What an operation is. Instances, workers, self-checks and the entry points' types all derive from this.
import type { Heap } from '../backends/wasm/heap';
import type { KernelModule } from '../backends/wasm/loader';
import type { WebglBackend } from '../backends/webgl/backend';
import type { Batch } from '../backends/webgl/batch';
import type { Steps } from '../base/tasks';
import type { Opened } from './arguments';

/** A call whose arguments have been checked and copied: plain data, beside the roles of ./arguments.ts. */
export interface Call {
  signal?: AbortSignal;
  /** An earlier result, whose arrays take the new one. */
  into?: unknown;
  /** Buffers and ports of this call that go to another thread without a copy. */
  handedOver?: Transferable[];
  /** Of a call that makes a handle: what the `check` of each update gets as `this`. */
  forUpdates?: unknown;
}

/** Whether a group of shaders gives a known answer. It is run once for each context, and compiles them. */
export type GpuCheck = (batch: Batch) => Promise<boolean>;

/** Whether the SIMD build gives a known answer. */
export interface SimdCheck {
  kernels: KernelModule[];
  passes(heap: Heap): boolean;
}

/**
 * A result, or a generator that ends in one. At each `yield` the page may get a turn and the call may be
 * aborted, so every source that is not `stable` must have been read before the first.
 */
export type Work<Result> = Result | Steps<Result>;

/** Another thread, with the same library. */
export interface Helper {
  /** Runs the `share` of an operation there. It may reject, or never settle, if the thread has died. */
  run(share: Descriptor, call: Call): Promise<unknown>;
  /** Gives it up. Another may take its place. */
  retire(): void;
}

/** What a worker has when `threads` is more than 1. */
export interface WorkerPool {
  /** Starts those that are missing, and gives those that are ready. `mayWait` is for work that outlasts a start. */
  helpers(mayWait: boolean): Promise<Helper[]>;
}

export interface StartChecks {
  simd?: SimdCheck[];
  webgl2?: GpuCheck[];
}

export interface GpuBackend<Input, Result> {
  /** Those of all the shaders that the call needs, or nothing if it has none. */
  checks(input: Input): GpuCheck[] | undefined;
  /** The options that change its cost, so that only like calls are timed against each other. */
  workload?(input: Input): string;
  /**
   * Must have read its sources before its first `await`. `finish` runs what is left for the processor, with a heap
   * if the instance has started WebAssembly anyway.
   */
  run(
    batch: Batch,
    input: Input,
    finish: <Value>(work: (heap?: Heap) => Work<Value>) => Promise<Value>,
  ): Promise<Result>;
}

/** What a caller's thread needs of an operation. A page that hands its calls to a worker ships only this. */
export interface Signature<Checked = Call, Name = string> {
  name: Name;
  /** Checks and copies the caller's arguments at once, and marks their roles. */
  check(...args: unknown[]): Checked;
  /** With this, the result is a state that stays private, and the caller gets `{ update, dispose }`. */
  update?: Signature;
  /**
   * For a result of very many objects: the back ends give a few long arrays, which leave a worker at no cost, and this
   * makes the objects on the caller's thread.
   */
  unpack?(packed: unknown): Steps<unknown>;
}

/** How the back ends run an operation. */
export interface Implementation<Checked = Call, Result = unknown, Extra = unknown> {
  /** The modules that it calls through a heap. They are compiled when it is first used. */
  kernels?: KernelModule[];
  /** What `stats().reason` and errors call it. Default: its name. */
  title?(input: Opened<Checked> & Extra): string;
  /** For an operation that needs no back end. */
  script?(input: Opened<Checked> & Extra, heap?: Heap): Work<Result>;
  /** Whether `script` is faster with a heap. It then gets one if the instance has started WebAssembly anyway. */
  wantsHeap?(input: Opened<Checked> & Extra): boolean;
  /** What it allocates is freed when it ends, but for what it makes resident. */
  wasm?(heap: Heap, input: Opened<Checked> & Extra & { pool?: WorkerPool }): Work<Result>;
  webgl2?: GpuBackend<Opened<Checked> & Extra, Result>;
  /** One operation of a library that has shaders brings their back end, so that any other library is without it. */
  openGpu?(): Promise<WebglBackend | undefined>;
  /** What a back end must get right before an instance that has this operation uses it at all. */
  startChecks?: StartChecks;
  /** The share of its work that it may ask of a `Helper`. Its calls are checked already. */
  share?: Descriptor;
}

export interface Descriptor<Checked = Call, Result = unknown>
  extends Signature<Checked>, Implementation<Checked, Result> {
  update?: Descriptor;
}

/** One method of an instance. `Method` is the part of the public interface that it implements. */
export interface Operation<Method = unknown> {
  /** Never set: it carries the type. */
  readonly method?: Method;
  /** @internal */
  readonly descriptor: Descriptor;
}

/** The methods that a list of operations gives an instance. */
export type MethodsOf<Operations extends readonly Operation[]> = (
  Operations[number] extends infer Each
    ? Each extends Operation<infer Method>
      ? (method: Method) => void
      : never
    : never
) extends (methods: infer All) => void
  ? All
  : never;

type ResultOf<Method> = Method extends (...args: never[]) => Promise<infer Result> ? Result : never;
type UpdateOf<Method> = ResultOf<Method> extends { update: infer Update } ? Update : never;

/** Only gives a signature its exact type. */
export function signature<const Name extends string, Checked extends Call, Update = unknown>(
  given: Signature<Checked, Name> & { update?: Update },
): Signature<Checked, Name> & { update: Update } {
  return given as typeof given & { update: Update };
}

/** Describes the method `Name` of the public interface `Api`, whose result the back ends must give, packed or as it is. */
export function operation<Api, Name extends keyof Api, Result = ResultOf<Api[Name]>>(): <
  Checked extends Call,
>(
  signature: Signature<Checked, Name>,
  implementation: Implementation<Checked, Result>,
) => Operation<Pick<Api, Name>> {
  return (signature, implementation) => ({ descriptor: { ...signature, ...implementation } as Descriptor });
}

/** Describes a method that gives a handle. Its back ends make a `State`, which each update finds as `state`. */
export function statefulOperation<Api, Name extends keyof Api, State>(): <
  Checked extends Call,
  Update extends Call,
>(
  signature: Signature<Checked, Name> & { update: Signature<Update> },
  implementation: Implementation<Checked, State>,
  update: Implementation<Update, ResultOf<UpdateOf<Api[Name]>>, { state: State }>,
) => Operation<Pick<Api, Name>> {
  return (signature, implementation, update) => ({
    descriptor: { ...signature, ...implementation, update: { ...signature.update, ...update } } as Descriptor,
  });
}

/** What an entry point is made of. */
export type Library = readonly Operation[];
