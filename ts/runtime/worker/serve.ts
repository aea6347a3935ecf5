// What runs in the worker: an ordinary runner, behind Comlink.
import { expose, transfer, type Endpoint } from 'comlink';
import { createCanvas } from '../../base/canvas';
import { disposed, toVisionError } from '../../base/errors';
import { isObject } from '../../base/rules';
import { holdOpen } from '../../base/tasks';
import { Cutout } from '../../input/open';
import { ModelArgument, placeSources, SourceArgument } from '../arguments';
import type { Handle } from '../instance';
import type { Call, Descriptor, Library } from '../operation';
import { Runner } from '../runner';
import { standInsFor } from './callbacks';
import { parentEndpoint } from './channel';
import { HelperPool } from './pool';
import type { Reply, SentCall, SentModel, SentSource, Thread } from './protocol';
import { receiveScalar } from './scalar-builds';

function replying<Args extends unknown[], Result>(work: (...args: Args) => Promise<Result>) {
  return async (...args: Args): Promise<Reply<Result>> => {
    try {
      const result = await work(...args);
      return transfer({ result }, [...new Set(buffersIn(result))]);
    } catch (error) {
      const { code, message } = toVisionError(error);
      return { code, message };
    }
  };
}

function buffersIn(value: unknown): ArrayBufferLike[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return isObject(value) ? Object.values(value).flatMap(buffersIn) : [];
}

/** No event tells a page that its worker has ended, but the release of this lock does. */
function holdLock(): Promise<string | undefined> {
  const name = `ocellus-worker-${crypto.getRandomValues(new Uint32Array(4)).join('-')}`;
  return new Promise((resolve) => {
    const hold = (): Promise<never> => new Promise(() => resolve(name));
    if (globalThis.navigator?.locks) navigator.locks.request(name, hold).catch(() => resolve(undefined));
    else resolve(undefined);
  });
}

/** Gives the descriptor that runs a call, where its filters need more than that of its operation. */
type Adapt = (descriptor: Descriptor, call: Call) => Descriptor;

class Server {
  private readonly models = new Map<number, object>();
  private readonly trackers = new Map<number, Handle & { update: Descriptor }>();
  private running?: AbortController;

  constructor(
    private readonly library: Library,
    private readonly adapt: Adapt,
    readonly runner: Runner,
  ) {}

  async call({ name, call, sources, models, callbacks = [], handle }: SentCall): Promise<unknown> {
    try {
      const checked: Call = {
        ...placeSources(call, sources, sources.map(sourceArgumentOf)),
        ...Object.fromEntries(models.map((model) => [model.key, this.modelArgumentOf(model)])),
        ...standInsFor(callbacks, parentEndpoint()),
        signal: (this.running = new AbortController()).signal,
      };
      if (handle?.isUpdate) {
        const tracker = this.trackers.get(handle.id);
        if (!tracker) throw disposed('tracker');
        return await this.runner.run(this.adapt(tracker.update, checked), checked, tracker);
      }
      const descriptor = this.library
        .flatMap(({ descriptor }) => [descriptor, descriptor.share])
        .find((each) => each?.name === name) as Descriptor;
      const result = await this.runner.run(this.adapt(descriptor, checked), checked);
      if (!handle) return result;
      this.trackers.set(handle.id, { state: result, update: descriptor.update as Descriptor });
    } finally {
      for (const { source } of sources) if ('close' in source) source.close();
    }
  }

  abort(): void {
    this.running?.abort();
  }

  release(id: number): void {
    const tracker = this.trackers.get(id);
    if (tracker) tracker.isDisposed = true;
    this.trackers.delete(id);
    this.models.delete(id);
  }

  private modelArgumentOf({ id, contents }: SentModel): ModelArgument {
    if (contents && !this.models.has(id)) this.models.set(id, contents);
    return new ModelArgument(this.models.get(id) as object);
  }
}

function sourceArgumentOf(sent: SentSource): SourceArgument {
  const { source } = sent;
  // A copy from another thread has lost its class.
  return new SourceArgument(
    'pixels' in source
      ? { ...sent, source: new Cutout(source.pixels, source.source, source.isLimitedRange) }
      : sent,
  );
}

/** The first raw pixels of a call that is over, unless its result has taken them. */
function spareOf(sources: SentSource[], result: unknown): Uint8Array | undefined {
  const [data] = sources.flatMap(({ source }) => ('pixels' in source ? [source.pixels.data] : []));
  return data && !buffersIn(result).includes(data.buffer) ? data : undefined;
}

/** Answers the page's calls for the rest of the worker's life. */
export function serve(library: Library, adapt: Adapt): void {
  const page = parentEndpoint();
  let server: Server;
  let pool: HelperPool | undefined;
  const thread: Thread = {
    start: replying(async ({ backend, helpers }) => {
      pool = helpers > 0 ? new HelperPool(helpers, page) : undefined;
      const [runner, lock] = await Promise.all([Runner.start(library, backend, pool), holdLock()]);
      server = new Server(library, adapt, runner);
      return { canDraw: Boolean(createCanvas()?.getContext('2d')), lock };
    }),
    call: replying(async (request) => {
      const result = await server.call(request);
      return { result, spare: spareOf(request.sources, result) };
    }),
    abort: replying(async () => server.abort()),
    serveOn: replying(async (port) => {
      holdOpen(port);
      answerOn(port);
    }),
    assign: replying(async (index, port) => pool?.assign(index, port)),
    provide: replying(async (name, hex) => receiveScalar(name, hex)),
    stats: replying(async () => server.runner.stats()),
    release: replying(async (id) => server.release(id)),
  };
  const answerOn = (endpoint: Endpoint): void => {
    // A call that cannot be read would never be answered. An uncaught error reaches the page.
    endpoint.addEventListener('messageerror', () => {
      throw new Error('A call could not be read');
    });
    expose(thread, endpoint);
  };
  answerOn(page);
}
