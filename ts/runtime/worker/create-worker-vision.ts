import { forCallerLater } from '../../base/errors';
import { clamp } from '../../base/numbers';
import { classOf, integer, onlyFields, optional, refuse, type Rule } from '../../base/rules';
import { instanceOn } from '../instance';
import type { Signature } from '../operation';
import { backendRule } from '../options';
import type { VisionOptions } from '../types';
import { coreCount } from './channel';
import { spawnOnRequest } from './spawning';
import { RemoteRunner } from './remote-runner';
import { startWorker } from './start-worker';

/** Options of `createWorkerVision`. */
export interface WorkerVisionOptions extends VisionOptions {
  /**
   * Where the page's origin serves `dist/worker-thread.js`, if its Content Security Policy forbids `blob:` workers.
   * Default: an embedded copy.
   */
  workerUrl?: string | URL;
  /** How many workers may share one large detection, from 1 to 16. Default: one less than the cores, from 1 to 4. */
  threads?: number;
}

const address: Rule<string | URL> = (value, name) =>
  (typeof value === 'string' && value !== '') || ['URL', 'TrustedScriptURL'].includes(classOf(value))
    ? (value as string | URL)
    : refuse(name, 'the address of dist/worker-thread.js', value);

export function startWorkerInstance<Vision>(
  signatures: readonly Signature[],
  options: unknown,
): Promise<Vision> {
  return forCallerLater(async () => {
    const { backend, workerUrl, threads } = onlyFields({
      backend: backendRule,
      workerUrl: optional(address),
      threads: optional(integer(1, 16), clamp(coreCount() - 1, 1, 4)),
    })(options, 'options');
    const main = await startWorker({ backend, helpers: threads - 1 }, workerUrl);
    spawnOnRequest(main.connection, () => startWorker({ backend, helpers: 0 }, workerUrl));
    return instanceOn(new RemoteRunner(main), signatures);
  });
}
