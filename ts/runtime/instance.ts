// Makes the object that users hold, from a list of operations and something that runs their calls.
import { aborted, disposed, forCallerLater, readingArgument } from '../base/errors';
import { movedInto } from '../base/into';
import { runInSlices } from '../base/tasks';
import { withAnyFilters } from './filters';
import type { Call, Descriptor, Signature } from './operation';
import type { Instance, Stats } from './types';
import { turnOf, type Turn } from './write-order';

/** The private side of a tracker. */
export interface Handle {
  state?: unknown;
  isDisposed?: boolean;
}

/** Runs checked calls, on this thread or on another. */
export interface Executor {
  /** Throws once the instance has been disposed. */
  checkOpen(): void;
  /** `handle` is that of an update. The result of a call that makes a handle is its state. */
  run(descriptor: Descriptor, call: Call, handle?: Handle, turn?: Turn): Promise<unknown>;
  /** Frees a handle's state. */
  release?(state: unknown): Promise<void>;
  stats(): Stats | Promise<Stats>;
  dispose(): void;
}

/** Throws if the call has been aborted, or its instance or tracker disposed. */
export function checkStillWanted(executor: Executor, { signal }: Call, handle?: Handle): void {
  executor.checkOpen();
  if (handle?.isDisposed) throw disposed('tracker');
  if (signal?.aborted) throw aborted(signal);
}

export function instanceOn<Vision>(executor: Executor, signatures: readonly Signature[]): Vision {
  const methodOf =
    (descriptor: Descriptor, handle?: Handle, forUpdates?: unknown) =>
    (...args: unknown[]): Promise<unknown> =>
      forCallerLater(async () => {
        checkStillWanted(executor, {}, handle);
        const call = readingArgument('invalid-argument', () => descriptor.check.apply(forUpdates, args));
        const [runs, flat] = withAnyFilters(descriptor, call);
        const turn = readingArgument('invalid-source', () => turnOf(flat));
        try {
          let result = await executor.run(runs, flat, handle, turn);
          if (descriptor.unpack) {
            result = await runInSlices(descriptor.unpack(result), () =>
              checkStillWanted(executor, call, handle),
            );
          }
          return descriptor.update ? handleOf(descriptor.update, result, call) : movedInto(call.into, result);
        } finally {
          turn?.end();
        }
      });

  const handleOf = (update: Descriptor, state: unknown, { forUpdates }: Call): object => {
    const handle: Handle = { state };
    return { update: methodOf(update, handle, forUpdates), dispose: () => release(handle) };
  };

  const release = async (handle: Handle): Promise<void> => {
    const { state } = handle;
    Object.assign(handle, { state: undefined, isDisposed: true });
    if (state) await executor.release?.(state);
  };

  const instance: Instance = {
    stats: () => forCallerLater(async () => executor.stats()),
    dispose: async () => executor.dispose(),
  };
  const methods = signatures.map((signature) => [signature.name, methodOf(signature)]);
  return { ...Object.fromEntries(methods), ...instance };
}
