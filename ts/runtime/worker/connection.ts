// A worker's life: its start, its answers and its end.
import { wrap } from 'comlink';
import { VisionError } from '../../base/errors';
import type { Reply, Thread } from './protocol';

export class Connection {
  private readonly thread: Thread;
  private readonly unanswered = new Set<(reason: VisionError) => void>();
  private hasAnswered = false;
  private ending?: VisionError;

  /** Called once, when the worker has died or been stopped. */
  onEnd?: (reason: VisionError) => void;

  constructor(
    private readonly worker: Worker,
    cannotStart: (fault: string) => VisionError,
  ) {
    this.thread = wrap<Thread>(worker);
    const fail = (event: Event): void => {
      const { message = 'its script was blocked or could not be loaded' } = event as ErrorEvent;
      this.end(this.hasAnswered ? died(message) : cannotStart(message));
    };
    worker.addEventListener('error', fail);
    worker.addEventListener('messageerror', () => this.end(died('an answer could not be read')));
  }

  /** Settles with the worker's answer, or with the reason why there will be none. */
  ask<Result>(send: (thread: Thread) => Promise<Reply<Result>>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.ending) throw this.ending;
      const answer = (reply: Reply<Result>): void => {
        this.hasAnswered = true;
        if ('code' in reply) reject(new VisionError(reply.code, reply.message));
        else resolve(reply.result);
      };
      this.unanswered.add(reject);
      void send(this.thread)
        .then(answer, reject)
        .finally(() => this.unanswered.delete(reject));
    });
  }

  /** The lock is the worker's for life, so to be granted it is to learn of its end. */
  watch(lock: string): void {
    navigator.locks?.request(lock, () => this.end(died('it was terminated'))).catch(() => {});
  }

  end(reason: VisionError): void {
    if (this.ending) return;
    this.ending = reason;
    this.worker.terminate();
    this.onEnd?.(reason);
    for (const reject of this.unanswered) reject(reason);
    this.unanswered.clear();
  }
}

function died(fault: string): VisionError {
  return new VisionError('disposed', `The worker has died (${fault}): create a new instance.`);
}
