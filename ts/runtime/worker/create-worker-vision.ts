import { classOf, onlyFields, optional, refuse, type Rule } from '../../base/rules';
import { instanceOn } from '../instance';
import type { Operation } from '../operation';
import { backendRule } from '../options';
import type { VisionOptions } from '../types';
import { RemoteRunner } from './remote-runner';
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

export async function startWorkerInstance<Vision>(
  operations: readonly Operation[],
  options: unknown,
): Promise<Vision> {
  const { backend, workerUrl } = onlyFields({
    backend: backendRule,
    workerUrl: optional(address),
  })(options, 'options');
  return instanceOn(new RemoteRunner(await startWorker({ backend }, workerUrl)), operations);
}
