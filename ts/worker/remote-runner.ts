// A call's way from its arguments to the worker. Calls wait here, so that signals and `busy` work as usual.
import { transfer } from 'comlink';
import type { Stats } from '../api/vision';
import { CallQueue } from '../calls/queue';
import { disposed, toVisionError } from '../core/errors';
import type { Job } from '../core/job';
import { arrivalOf, openSource } from '../input/open';
import { Painter } from '../input/painter';
import { MASK } from '../ops/options';
import { capture, type Capture } from './capture';
import { copyData, copyRecord } from './copy-data';
import type { Portable, Request } from './protocol';
import type { StartedWorker } from './start-worker';

export interface RemoteCall extends Pick<Request, 'method' | 'trackerId'> {
  /** What the operation makes of the arguments. Here it only says which of them are sources. */
  job: Pick<Job<unknown>, 'sources' | 'signal' | 'bytes' | 'sequence'>;
  /** The arguments before the options, sources included. */
  args: unknown[];
  options?: object;
  /** Throws if the call is no longer to start. */
  check?(): void;
}

type Model = NonNullable<Request['model']>;

export class RemoteRunner {
  private readonly queue = new CallQueue();
  private readonly painter = new Painter();
  private readonly models = new WeakMap<object, Model>();
  private readonly collected = new FinalizationRegistry((id: number) => void this.release(id));
  private lastId = 0;

  constructor(private readonly worker: StartedWorker) {
    worker.connection.onEnd = (reason) => {
      this.queue.close(reason);
      this.painter.dispose();
    };
  }

  async submit<Result>(describe: () => RemoteCall): Promise<Result> {
    const captures: Capture[] = [];
    try {
      this.queue.checkOpen();
      const call = describe();
      const { sources, signal, sequence, bytes = 0 } = call.job;
      const inputs = sources.map((request) => openSource(request, this.painter));
      let request: Request | undefined;
      const secure = (): Request => {
        inputs.forEach((input, i) => captures.push(capture(sources[i], input, this.worker.canDraw)));
        return this.copyArguments(call);
      };
      return await this.queue.add({
        signal,
        sequence,
        ready: arrivalOf(inputs),
        park() {
          request = secure();
          return captures.reduce((sum, held) => sum + held.bytes, bytes);
        },
        start: async () => (await this.send(call, request ?? secure(), captures)) as Result,
      });
    } catch (error) {
      throw toVisionError(error);
    } finally {
      for (const held of captures) held.close?.();
    }
  }

  /** An id under which the worker keeps something for as long as `owner` lives. */
  idFor(owner: object): number {
    this.collected.register(owner, ++this.lastId);
    return this.lastId;
  }

  async release(id: number): Promise<void> {
    // A worker that has ended holds nothing.
    await this.worker.connection.ask((thread) => thread.release(id)).catch(() => {});
  }

  stats(): Promise<Stats> {
    return this.worker.connection.ask((thread) => thread.stats());
  }

  dispose(): void {
    this.worker.connection.end(disposed());
  }

  private copyArguments({ method, trackerId, job, args, options = {} }: RemoteCall): Request {
    const data = args.slice(job.sources.filter(({ name }) => name !== MASK).length);
    return {
      method,
      trackerId,
      sources: [],
      ...(method === 'detect'
        ? { model: this.modelOf(data[0] as object), data: [] }
        : { data: data.map(copyData) }),
      options: copyRecord(options, ['signal', 'mask']),
    };
  }

  private modelOf(given: object): Model {
    const model = this.models.get(given) ?? { id: this.idFor(given), contents: copyRecord(given) };
    this.models.set(given, model);
    return model;
  }

  private async send(call: RemoteCall, request: Request, captures: Capture[]): Promise<unknown> {
    const portables: Portable[] = [];
    for (const [i, held] of captures.entries()) {
      const portable = await held.take();
      portables.push(portable);
      if (call.job.sources[i].name === MASK) request.mask = portable;
      else request.sources.push(portable);
    }
    call.check?.();
    const result = await this.worker.connection.ask((thread) =>
      thread.call(transfer(request, portables.flatMap(transferablesOf))),
    );
    delete request.model?.contents;
    return result;
  }
}

function transferablesOf(portable: Portable): Transferable[] {
  if ('pixels' in portable) return [portable.pixels.data.buffer as ArrayBuffer];
  return 'close' in portable ? [portable] : [];
}
