// Makes the object that users hold, from a list of operations and something that runs their calls.
import { disposed, toVisionError } from '../base/errors';
import { movedInto } from '../base/into';
import type { Call, Descriptor, Operation } from './operation';
import type { Instance, Stats } from './types';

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
  run(descriptor: Descriptor, call: Call, handle?: Handle): Promise<unknown>;
  /** Frees a handle's state. */
  release?(state: unknown): Promise<void>;
  stats(): Stats | Promise<Stats>;
  dispose(): void;
}

export function checkLive(handle: Handle | undefined): void {
  if (handle?.isDisposed) throw disposed('tracker');
}

export function instanceOn<Vision>(executor: Executor, operations: readonly Operation[]): Vision {
  const methodOf =
    (descriptor: Descriptor, handle?: Handle) =>
    async (...args: unknown[]): Promise<unknown> => {
      try {
        executor.checkOpen();
        checkLive(handle);
        const call = descriptor.check(...args);
        const result = await executor.run(descriptor, call, handle);
        return descriptor.update
          ? handleOf(descriptor.update as Descriptor, result)
          : movedInto(call.into, result);
      } catch (error) {
        throw toVisionError(error);
      }
    };

  const handleOf = (update: Descriptor, state: unknown): object => {
    const handle: Handle = { state };
    return { update: methodOf(update, handle), dispose: () => release(handle) };
  };

  const release = async (handle: Handle): Promise<void> => {
    const { state } = handle;
    Object.assign(handle, { state: undefined, isDisposed: true });
    if (state) await executor.release?.(state);
  };

  const instance: Instance = { stats: async () => executor.stats(), dispose: async () => executor.dispose() };
  const methods = operations.map(({ descriptor }) => [descriptor.name, methodOf(descriptor)]);
  return { ...Object.fromEntries(methods), ...instance };
}
