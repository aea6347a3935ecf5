// The two kinds of thread, a page's Web Workers and the worker_threads of Node, Deno and Bun, behind one interface.
import type { Endpoint } from 'comlink';
import type * as NodeThreads from 'node:worker_threads';

export interface Channel {
  endpoint: Endpoint;
  /** `report` is called with the fault when the thread fails to start, throws or exits. */
  onFailure(report: (fault: string) => void): void;
  /** Whether the thread is to keep a Node process from exiting. */
  keepAlive?(isNeeded: boolean): void;
  terminate(): void;
}

/** Asked for at run time, so that bundlers for browsers see no import. It needs Node 20.16. */
function nodeThreads(): typeof NodeThreads | undefined {
  return globalThis.process?.getBuiltinModule?.('node:worker_threads');
}

/**
 * Deno and Bun have a `Worker` too, but Deno's takes no classic script and cannot let the process exit. A page of
 * Electron may have Node's modules, and no worker_threads that start.
 */
function prefersNodeThreads(): boolean {
  const { deno, bun } = globalThis.process?.versions ?? {};
  return typeof Worker === 'undefined' || (Boolean(deno ?? bun) && nodeThreads() !== undefined);
}

export function hasThreads(): boolean {
  return typeof Worker !== 'undefined' || nodeThreads() !== undefined;
}

export function coreCount(): number {
  return (
    globalThis.navigator?.hardwareConcurrency ??
    globalThis.process?.getBuiltinModule?.('node:os').availableParallelism() ??
    1
  );
}

/** Starts the script at `url`, or else the script whose text is `pieces`. */
export function openChannel(url: string | URL | undefined, pieces: string[]): Channel {
  return prefersNodeThreads() ? nodeChannel(url, pieces) : webChannel(url, pieces);
}

function webChannel(url: string | URL | undefined, pieces: string[]): Channel {
  const embedded =
    url === undefined ? URL.createObjectURL(new Blob(pieces, { type: 'text/javascript' })) : '';
  const revoke = (): void => URL.revokeObjectURL(embedded);
  try {
    const worker = new Worker(url ?? embedded, { name: 'ocellus' });
    worker.addEventListener('message', revoke, { once: true });
    return {
      endpoint: worker,
      onFailure: (report) =>
        worker.addEventListener('error', ({ message }) =>
          report(message ?? 'its script was blocked or could not be loaded'),
        ),
      terminate() {
        revoke();
        worker.terminate();
      },
    };
  } catch (error) {
    revoke();
    throw error;
  }
}

function nodeChannel(url: string | URL | undefined, pieces: string[]): Channel {
  const { Worker, MessageChannel } = nodeThreads() as typeof NodeThreads;
  const { port1, port2 } = new MessageChannel();
  const script = url ?? new URL(`data:text/javascript,${encodeURIComponent(pieces.join(''))}`);
  // The process's own flags, such as --input-type, would stop the thread from starting.
  const worker = new Worker(script, { workerData: port2, transferList: [port2], execArgv: [] });
  worker.unref();
  return {
    endpoint: port1 as unknown as Endpoint,
    onFailure(report) {
      worker.on('error', ({ message }: Error) => report(message));
      worker.on('exit', () => report('it was terminated'));
    },
    keepAlive(isNeeded) {
      for (const part of [port1, worker]) part[isNeeded ? 'ref' : 'unref']();
    },
    terminate: () => void worker.terminate(),
  };
}

/** Inside a thread: the way to whoever started it. */
export function parentEndpoint(): Endpoint {
  return (prefersNodeThreads() && nodeThreads()?.workerData) || (globalThis as Endpoint);
}
