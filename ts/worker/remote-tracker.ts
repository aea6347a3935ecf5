import type { Tracker } from '../api/tracking';
import { disposed } from '../core/errors';
import { optionsOf, viewRules } from '../ops/options';
import type { RemoteCall, RemoteRunner } from './remote-runner';

const checkOptions = optionsOf(viewRules);

/** Makes a tracker in the worker, and returns its stand-in. */
export async function createRemoteTracker(
  runner: RemoteRunner,
  target: unknown,
  given?: object,
): Promise<Tracker> {
  // The worker's tracker lives for as long as anything refers to this.
  const state = { isDisposed: false };
  const trackerId = runner.idFor(state);

  function check(): void {
    if (state.isDisposed) throw disposed('tracker');
  }

  function describe(
    method: RemoteCall['method'],
    name: string,
    source: unknown,
    options?: object,
  ): RemoteCall {
    check();
    const view = checkOptions(options);
    const job = { sources: [{ source, name, view }], signal: view.signal, sequence: state };
    return { method, trackerId, job, args: [source], options, check };
  }

  await runner.submit(() => describe('createTracker', 'target', target, given));
  return {
    update: (frame, options) => runner.submit(() => describe('update', 'frame', frame, options)),
    dispose() {
      state.isDisposed = true;
      return runner.release(trackerId);
    },
  };
}
