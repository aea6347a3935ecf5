import { loadThreadSource } from './thread-source';
import { toVisionError, VisionError } from '../../base/errors';
import type { VisionOptions } from '../types';
import { Connection } from './connection';

/** A script that is not ours loads without an error, and never answers. */
const PATIENCE_SECONDS = 30;

export interface StartedWorker {
  connection: Connection;
  canDraw: boolean;
}

/** Starts the script at `workerUrl`, or else the embedded copy of it. */
export async function startWorker(
  options: Required<VisionOptions>,
  workerUrl?: string | URL,
): Promise<StartedWorker> {
  if (typeof Worker === 'undefined')
    throw new VisionError('unsupported', 'There are no Web Workers here: use createVision.');
  const cure =
    workerUrl === undefined
      ? 'If a Content Security Policy forbids blob: workers, serve dist/worker-thread.js and name it in options.workerUrl'
      : "options.workerUrl must name a copy of dist/worker-thread.js on the page's own origin";
  const cannotStart = (fault: string, cause?: unknown): VisionError =>
    new VisionError('unsupported', `The worker did not start (${fault}). ${cure}.`, cause);

  let url = workerUrl;
  try {
    url ??= URL.createObjectURL(new Blob(await loadThreadSource(), { type: 'text/javascript' }));
    return await greet(
      new Connection(new Worker(url, { name: 'ocellus' }), cannotStart),
      options,
      cannotStart,
    );
  } catch (error) {
    throw error instanceof VisionError ? error : cannotStart(String(error), error);
  } finally {
    if (url !== workerUrl) URL.revokeObjectURL(url as string);
  }
}

async function greet(
  connection: Connection,
  options: Required<VisionOptions>,
  cannotStart: (fault: string) => VisionError,
): Promise<StartedWorker> {
  const giveUp = (): void => connection.end(cannotStart(`no answer in ${PATIENCE_SECONDS} seconds`));
  const timer = setTimeout(giveUp, 1000 * PATIENCE_SECONDS);
  try {
    const { canDraw, lock } = await connection.ask((thread) => thread.start(options));
    if (lock) connection.watch(lock);
    return { connection, canDraw };
  } catch (error) {
    connection.end(toVisionError(error));
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
