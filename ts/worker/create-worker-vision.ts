import type { Vision, VisionOptions } from '../api/vision';
import type { Job } from '../core/job';
import { classOf, onlyFields, optional, refuse, type Rule } from '../core/rules';
import { detect } from '../ops/detect';
import { equalize } from '../ops/equalize';
import { fast } from '../ops/fast';
import { findTransform } from '../ops/find-transform';
import { flow } from '../ops/flow';
import { gray } from '../ops/gray';
import { harris } from '../ops/harris';
import { hog } from '../ops/hog';
import { match } from '../ops/match';
import { backendRule } from '../ops/options';
import { orb } from '../ops/orb';
import { pyramid } from '../ops/pyramid';
import { read } from '../ops/read';
import { resize } from '../ops/resize';
import { warp } from '../ops/warp';
import type { Operation } from './protocol';
import { RemoteRunner } from './remote-runner';
import { createRemoteTracker } from './remote-tracker';
import { startWorker } from './start-worker';

/** Options of `createWorkerVision`. */
export interface WorkerVisionOptions extends VisionOptions {
  /**
   * Where the page's own origin serves a copy of `dist/worker-thread.js`, for pages whose Content Security
   * Policy forbids `blob:` workers. Default: an embedded copy, started from a `blob:` address.
   */
  workerUrl?: string | URL;
}

const address: Rule<string | URL> = (value, name) =>
  (typeof value === 'string' && value !== '') || ['URL', 'TrustedScriptURL'].includes(classOf(value))
    ? (value as string | URL)
    : refuse(name, 'the address of dist/worker-thread.js', value);

/**
 * Starts an instance of Ocellus in a Web Worker. It has the interface, the results and the errors of
 * `createVision`. Sources are captured before a call returns, and the caller's buffers stay the caller's.
 * An image element is read on the calling thread, so pass a large photo as a Blob, which the worker decodes.
 *
 * It rejects with the code `'unsupported'` when the worker is blocked, or silent for 30 seconds. If the
 * worker dies later, pending and future calls reject with the code `'disposed'`.
 */
export async function createWorkerVision(options: WorkerVisionOptions = {}): Promise<Vision> {
  const { backend, workerUrl } = onlyFields({
    backend: backendRule,
    workerUrl: optional(address),
  })(options, 'options');
  const runner = new RemoteRunner(await startWorker({ backend }, workerUrl));

  /** The operation checks its arguments here, at once, and runs there. `optionsAt` counts from 0. */
  const forward =
    <Result>(method: Operation, optionsAt: number, operation: (...args: never[]) => Job<Result>) =>
    (...args: unknown[]): Promise<Result> =>
      runner.submit(() => ({
        method,
        job: operation(...(args as never[])),
        args: args.slice(0, optionsAt),
        options: args[optionsAt] as object | undefined,
      }));

  return {
    read: forward('read', 1, read),
    gray: forward('gray', 1, gray),
    resize: forward('resize', 1, resize),
    equalize: forward('equalize', 1, equalize),
    pyramid: forward('pyramid', 1, pyramid),
    fast: forward('fast', 1, fast),
    harris: forward('harris', 2, harris),
    orb: forward('orb', 1, orb),
    match: forward('match', 2, match),
    findTransform: forward('findTransform', 2, findTransform),
    warp: forward('warp', 2, warp),
    hog: forward('hog', 1, hog),
    detect: forward('detect', 2, detect),
    flow: forward('flow', 3, flow),
    createTracker: (target, given) => createRemoteTracker(runner, target, given),
    stats: () => runner.stats(),
    dispose: async () => runner.dispose(),
  };
}
