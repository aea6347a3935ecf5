import { loadScalarBuild, loadThreadSource } from './thread-source';
import { toVisionError, VisionError } from '../../base/errors';
import { isObject } from '../../base/rules';
import { afterSecondsAwake } from '../../base/tasks';
import { hasThreads, openChannel } from './channel';
import { Connection } from './connection';
import type { ScalarRequest, ThreadSettings } from './protocol';

/** A script that is not ours loads without an error, and never answers. */
const PATIENCE_SECONDS = 30;

export interface StartedWorker {
  connection: Connection;
  canDraw: boolean;
}

/** Starts the script at `workerUrl`, or else the embedded copy of it. */
export async function startWorker(
  settings: ThreadSettings,
  workerUrl?: string | URL,
): Promise<StartedWorker> {
  if (!hasThreads()) {
    throw new VisionError('unsupported', 'There are no workers here (Node needs 20.16): use createVision.');
  }
  const cannotStart = (fault: string, cause?: unknown): VisionError =>
    new VisionError(
      'unsupported',
      `The worker did not start (${fault}). ${cureOf(fault, workerUrl)}.`,
      cause,
    );
  try {
    const channel = openChannel(workerUrl, workerUrl === undefined ? await loadThreadSource() : []);
    return await greet(new Connection(channel, cannotStart), settings, cannotStart);
  } catch (error) {
    throw error instanceof VisionError ? error : cannotStart(String(error), error);
  }
}

function cureOf(fault: string, workerUrl: unknown): string {
  if (/Trusted/.test(fault)) {
    return 'The page requires Trusted Types: serve dist/worker-thread.js, and pass its address in options.workerUrl as a TrustedScriptURL';
  }
  return workerUrl === undefined
    ? 'If a Content Security Policy forbids blob: workers, serve dist/worker-thread.js and name it in options.workerUrl'
    : "options.workerUrl must name a copy of dist/worker-thread.js on the page's own origin";
}

function provideScalarBuilds(connection: Connection): void {
  connection.listen(async (message) => {
    if (!isObject(message) || !('scalar' in message)) return;
    const name = (message as unknown as ScalarRequest).scalar;
    const hex = await loadScalarBuild(name).catch(() => undefined);
    // A worker that has ended needs none.
    await connection.ask((thread) => thread.provide(name, hex)).catch(() => {});
  });
}

async function greet(
  connection: Connection,
  settings: ThreadSettings,
  cannotStart: (fault: string) => VisionError,
): Promise<StartedWorker> {
  provideScalarBuilds(connection);
  const giveUp = (): void => connection.end(cannotStart(`no answer in ${PATIENCE_SECONDS} seconds`));
  const stopWaiting = afterSecondsAwake(PATIENCE_SECONDS, giveUp);
  try {
    const { canDraw, lock } = await connection.ask((thread) => thread.start(settings));
    if (lock) connection.watch(lock);
    return { connection, canDraw };
  } catch (error) {
    connection.end(toVisionError(error));
    throw error;
  } finally {
    stopWaiting();
  }
}
