// A checked call's way to the worker. Calls wait here, so that signals and `busy` work as usual.
import { transfer } from 'comlink';
import { aborted, disposed } from '../../base/errors';
import { classOf } from '../../base/rules';
import { runInSlices, waitFor, type Steps } from '../../base/tasks';
import type { Input, SourceRequest } from '../../input/frame';
import { isBlob, Opener } from '../../input/open';
import { copiedBytes, modelsIn, placeSources, sourcesIn } from '../arguments';
import { checkStillWanted, type Executor, type Handle } from '../instance';
import type { Call, Descriptor } from '../operation';
import { CallQueue } from '../queue';
import { openSources } from '../sources';
import type { Stats } from '../types';
import type { Turn } from '../write-order';
import { callbacksIn, deliver } from './callbacks';
import { capture, isBitmapToSend, type Capture } from './capture';
import type { Portable, SentCall, SentSource } from './protocol';
import { SpareBuffer } from './spare-buffer';
import type { StartedWorker } from './start-worker';

export class RemoteRunner implements Executor {
  private readonly queue = new CallQueue();
  private readonly opener = new Opener();
  private readonly ids = new WeakMap<object, number>();
  private readonly sentModels = new WeakSet<object>();
  private readonly collected = new FinalizationRegistry((id: number) => void this.forget(id));
  private readonly spareBuffer = new SpareBuffer();
  private lastId = 0;
  /** Takes the worker's messages while a call runs. */
  private hear?: (message: unknown) => void;

  constructor(private readonly worker: StartedWorker) {
    worker.connection.onEnd = (reason) => {
      this.queue.close(reason);
      this.opener.dispose();
      this.spareBuffer.dispose();
    };
    worker.connection.listen((message) => this.hear?.(message));
  }

  checkOpen(): void {
    this.queue.checkOpen();
  }

  async run(descriptor: Descriptor, call: Call, handle?: Handle, turn?: Turn): Promise<unknown> {
    const places = sourcesIn(call);
    const { canDraw } = this.worker;
    const open = (request: SourceRequest): Input =>
      this.opener.open(canDraw && isBitmapToSend(request) ? { ...request, needsColour: true } : request);
    const { inputs, ready, close } = openSources(open, places, turn);
    const checkWanted = (): void => checkStillWanted(this, call, handle);
    const captures: Capture[] = [];
    const secure = (): void => {
      for (let i = captures.length; i < inputs.length; i++)
        captures.push(capture(places[i].request, inputs[i], canDraw, this.spareBuffer));
    };
    try {
      return await this.queue.add({
        signal: call.signal,
        sequence: handle,
        ready,
        park() {
          secure();
          return captures.reduce((sum, held) => sum + held.bytes, copiedBytes(call));
        },
        start: async () => {
          secure();
          // A helper's calls have no sources, and leave before this returns.
          const sources =
            places.length > 0 ? await runInSlices(this.take(places, captures, checkWanted), checkWanted) : [];
          checkWanted();
          return this.send(descriptor, call, sources, handle);
        },
      });
    } finally {
      for (const held of captures) held.close?.();
      close();
    }
  }

  release(state: unknown): Promise<void> {
    return this.forget(this.idOf(state as object));
  }

  stats(): Promise<Stats> {
    return this.worker.connection.ask((thread) => thread.stats());
  }

  dispose(): void {
    this.worker.connection.end(disposed());
  }

  private *take(
    places: ReturnType<typeof sourcesIn>,
    captures: Capture[],
    checkWanted: () => void,
  ): Steps<SentSource[]> {
    const sources: SentSource[] = [];
    for (const [i, { request, ...place }] of places.entries()) {
      const isStill = isBlob(request.source) || classOf(request.source) === 'ImageBitmap';
      const identity = isStill ? this.idOf(request.source as object) : undefined;
      sources.push({ ...place, ...request, identity, ...(yield* waitFor(captures[i].take(checkWanted))) });
    }
    return sources;
  }

  private async send(
    descriptor: Descriptor,
    call: Call,
    sources: SentSource[],
    handle?: Handle,
  ): Promise<unknown> {
    const { connection } = this.worker;
    const { signal } = call;
    const models = modelsIn(call);
    // On this side a tracker's state is an empty object, and the worker's lives for as long as that does.
    const state = descriptor.update ? {} : (handle?.state as object | undefined);
    const callbacks = callbacksIn(call);
    const local = ['signal', 'into', ...callbacks, ...models.map(([key]) => key)].map((key) => [
      key,
      undefined,
    ]);
    const request: SentCall = {
      name: descriptor.name,
      call: { ...placeSources({ ...call }, sources, []), ...Object.fromEntries(local) },
      sources,
      models: models.map(([key, model]) => ({
        key,
        id: this.idOf(model),
        contents: this.sentModels.has(model) ? undefined : model,
      })),
      callbacks,
      handle: state && { id: this.idOf(state), isUpdate: handle !== undefined },
    };
    const abort = (): void => void connection.ask((thread) => thread.abort()).catch(() => {});
    signal?.addEventListener('abort', abort);
    // As on one thread, what a callback throws ends the call.
    let thrown: { error: unknown } | undefined;
    this.hear = (message) => {
      try {
        if (!thrown && !signal?.aborted) deliver(message, call);
      } catch (error) {
        thrown = { error };
        abort();
      }
    };
    try {
      const transferables = [
        ...sources.flatMap(({ source }) => transferablesOf(source)),
        ...(call.handedOver ?? []),
      ];
      const { result, spare } = await connection.ask((thread) =>
        thread.call(transfer(request, transferables)),
      );
      this.spareBuffer.keep(spare?.buffer as ArrayBuffer | undefined);
      for (const [, model] of models) this.sentModels.add(model);
      if (thrown) throw thrown.error;
      return descriptor.update ? state : result;
    } catch (error) {
      if (thrown) throw thrown.error;
      throw signal?.aborted ? aborted(signal) : error;
    } finally {
      this.hear = undefined;
      signal?.removeEventListener('abort', abort);
    }
  }

  /** The id by which the worker knows something, for as long as `owner` lives. */
  private idOf(owner: object): number {
    if (!this.ids.has(owner)) {
      this.ids.set(owner, ++this.lastId);
      this.collected.register(owner, this.lastId);
    }
    return this.ids.get(owner) as number;
  }

  private async forget(id: number): Promise<void> {
    // A worker that has ended holds nothing.
    await this.worker.connection.ask((thread) => thread.release(id)).catch(() => {});
  }
}

function transferablesOf(portable: Portable): Transferable[] {
  if ('pixels' in portable) return [portable.pixels.data.buffer as ArrayBuffer];
  return 'close' in portable ? [portable] : [];
}
