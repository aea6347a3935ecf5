// A call's way from its arguments to a back end.
import type { Stats } from '../api/vision';
import { toVisionError } from '../core/errors';
import { stabilize, type Frame } from '../core/frame';
import type { Job, Submit } from '../core/job';
import { arrivalOf, isLate, openSource, type LateFrame } from '../input/open';
import { Painter } from '../input/painter';
import type { Selector } from '../select/selector';
import { CallQueue } from './queue';

type Input = Frame | LateFrame;

export class Runner {
  private readonly queue = new CallQueue();
  private readonly painter = new Painter();

  constructor(private readonly selector: Selector) {}

  readonly submit: Submit = async (describe) => {
    try {
      this.queue.checkOpen();
      const job = describe();
      let inputs = job.sources.map((request) => openSource(request, this.painter));
      return await this.queue.add({
        signal: job.signal,
        sequence: job.sequence,
        ready: arrivalOf(inputs),
        park: () => {
          inputs = inputs.map(secure);
          return inputs.reduce((bytes, input) => bytes + heldBytes(input), job.bytes ?? 0);
        },
        start: () =>
          inputs.some(isLate) ? this.runLate(job, inputs) : this.selector.run(job, inputs as Frame[]),
      });
    } catch (error) {
      throw toVisionError(error);
    }
  };

  stats(): Stats {
    this.queue.checkOpen();
    return this.selector.stats();
  }

  dispose(): void {
    this.queue.close();
    this.selector.dispose();
    this.painter.dispose();
  }

  private async runLate<Result>(job: Job<Result>, inputs: Input[]): Promise<Result> {
    const frames: Frame[] = [];
    try {
      for (const input of inputs.map(secure)) frames.push(isLate(input) ? await input.open() : input);
      this.queue.checkOpen();
      return await this.selector.run(job, frames);
    } finally {
      for (const frame of frames) frame.close?.();
    }
  }
}

function secure(input: Input): Input {
  return isLate(input) ? input : stabilize(input);
}

function heldBytes(input: Input): number {
  return isLate(input) ? input.bytes : input.read({ ...input.view.region, x: 0, y: 0 }).data.length;
}
