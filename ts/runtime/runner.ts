// A checked call's way to a back end on this thread: its sources are opened, and it waits its turn.
import { aborted, toVisionError } from '../base/errors';
import { stabilize, type Frame } from '../input/frame';
import { arrivalOf, isLate, openSource, type Input } from '../input/open';
import { Painter } from '../input/painter';
import { StillCache } from '../input/still-cache';
import { copiedBytes, modelsIn, sourcesIn, withSources, type ListedSource } from './arguments';
import { checkLive, type Executor, type Handle } from './instance';
import type { Call, Descriptor, Library } from './operation';
import { CallQueue } from './queue';
import { Selector } from './selector';
import type { BackendName, Stats } from './types';

export class Runner implements Executor {
  private readonly queue = new CallQueue();
  private readonly painter = new Painter();
  private readonly stills = new StillCache();

  static async start(library: Library, backend: BackendName | 'auto'): Promise<Runner> {
    const selector = new Selector(library, backend);
    try {
      await selector.start();
      return new Runner(selector);
    } catch (error) {
      selector.dispose();
      throw toVisionError(error);
    }
  }

  private constructor(private readonly selector: Selector) {}

  checkOpen(): void {
    this.queue.checkOpen();
  }

  run(descriptor: Descriptor, call: Call, handle?: Handle): Promise<unknown> {
    const { signal } = call;
    const places = sourcesIn(call);
    let inputs = places.map(({ request }) => openSource(request, this.painter, this.stills));
    const isListed = (i: number): boolean => places[i].index !== undefined;
    const unwrapped = { ...call, ...Object.fromEntries(modelsIn(call)), state: handle?.state };

    const checkWanted = (): void => {
      this.checkOpen();
      checkLive(handle);
      if (signal?.aborted) throw aborted(signal);
    };
    const inputOf = (frames: Frame[]): object => {
      let next = 0;
      return withSources(
        unwrapped,
        places,
        inputs.map((input, i) => (isListed(i) ? listed(input) : frames[next++])),
      );
    };
    const start = async (): Promise<unknown> => {
      // Whatever is read after an `await` must not be the caller's any more.
      if (inputs.some((input, i) => isLate(input) || isListed(i))) inputs = inputs.map(secure);
      const frames: Frame[] = [];
      try {
        for (const [i, input] of inputs.entries()) {
          if (!isListed(i)) frames.push(isLate(input) ? await input.open() : input);
        }
        checkWanted();
        return await this.selector.run({ descriptor, inputOf, checkWanted }, frames);
      } finally {
        for (const frame of frames) frame.close?.();
      }
    };
    return this.queue.add({
      signal,
      sequence: handle,
      ready: arrivalOf(inputs),
      park() {
        inputs = inputs.map(secure);
        return inputs.reduce((bytes, input) => bytes + heldBytes(input), copiedBytes(call));
      },
      start,
    });
  }

  stats(): Stats {
    this.checkOpen();
    return this.selector.stats();
  }

  dispose(): void {
    this.queue.close();
    this.selector.dispose();
    this.painter.dispose();
    this.stills.clear();
  }
}

function secure(input: Input): Input {
  return isLate(input) ? input : stabilize(input);
}

function listed(input: Input): ListedSource {
  return isLate(input) ? input : { open: async () => input };
}

function heldBytes(input: Input): number {
  return isLate(input) ? input.bytes : input.read({ ...input.view.region, x: 0, y: 0 }).data.length;
}
