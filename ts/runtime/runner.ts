// A checked call's way to a back end on this thread: its sources are opened, and it waits its turn.
import { stabilize, type Frame, type Input } from '../input/frame';
import { frameOf, isLate, Opener } from '../input/open';
import { copiedBytes, modelsIn, placeSources, sourcesIn } from './arguments';
import { checkStillWanted, type Executor, type Handle } from './instance';
import type { Call, WorkerPool, Descriptor, Library } from './operation';
import { CallQueue } from './queue';
import { Selector } from './selector';
import { openSources } from './sources';
import type { BackendName, Stats } from './types';
import type { Turn } from './write-order';

export class Runner implements Executor {
  private readonly queue = new CallQueue();
  private readonly opener = new Opener();

  static async start(library: Library, backend: BackendName | 'auto', pool?: WorkerPool): Promise<Runner> {
    const selector = new Selector(library, backend);
    try {
      await selector.start();
      return new Runner(selector, pool);
    } catch (error) {
      selector.dispose();
      throw error;
    }
  }

  private constructor(
    private readonly selector: Selector,
    private readonly pool?: WorkerPool,
  ) {}

  checkOpen(): void {
    this.queue.checkOpen();
  }

  async run(descriptor: Descriptor, call: Call, handle?: Handle, turn?: Turn): Promise<unknown> {
    const { signal } = call;
    const places = sourcesIn(call);
    const sources = openSources((request) => this.opener.open(request), places, turn);
    let { inputs } = sources;
    const isListed = (i: number): boolean => places[i].index !== undefined;
    // Spreading would take microseconds at each step, which shows in a call that takes a hundred.
    const opened: Record<string, unknown> = Object.assign(
      { state: handle?.state, pool: this.pool },
      call as object,
    );
    for (const [key, model] of modelsIn(call)) opened[key] = model;

    const checkWanted = (): void => checkStillWanted(this, call, handle);
    const inputOf = (frames: Frame[]): object => {
      let next = 0;
      return placeSources(
        opened,
        places,
        inputs.map((input, i) =>
          isListed(i) ? { open: async () => frameOf(input, checkWanted) } : frames[next++],
        ),
      );
    };
    const start = async (): Promise<unknown> => {
      // Whatever is read after an `await` must not be the caller's any more.
      if (inputs.some((input, i) => isLate(input) || isListed(i))) inputs = inputs.map(secure);
      const frames: Frame[] = [];
      try {
        for (const [i, input] of inputs.entries()) {
          if (!isListed(i)) frames.push(isLate(input) ? await input.open(checkWanted) : input);
        }
        checkWanted();
        return await this.selector.run({ descriptor, inputOf, checkWanted }, frames);
      } finally {
        for (const frame of frames) frame.close?.();
      }
    };
    try {
      return await this.queue.add({
        signal,
        sequence: handle,
        ready: sources.ready,
        park() {
          inputs = inputs.map(secure);
          return inputs.reduce((bytes, input) => bytes + heldBytes(input), copiedBytes(call));
        },
        start,
      });
    } finally {
      sources.close();
    }
  }

  stats(): Stats {
    this.checkOpen();
    return this.selector.stats();
  }

  dispose(): void {
    this.queue.close();
    this.selector.dispose();
    this.opener.dispose();
  }
}

function secure(input: Input): Input {
  return isLate(input) ? input : stabilize(input);
}

function heldBytes(input: Input): number {
  return isLate(input) ? input.bytes : input.read({ ...input.view.region, x: 0, y: 0 }).data.length;
}
