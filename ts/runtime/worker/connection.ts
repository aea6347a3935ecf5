// A worker's life: its start, its answers and its end.
import { wrap } from 'comlink';
import { VisionError } from '../../base/errors';
import type { Channel } from './channel';
import type { Reply, Thread } from './protocol';

export class Connection {
  private readonly thread: Thread;
  private readonly unanswered = new Set<(reason: VisionError) => void>();
  private hasAnswered = false;
  private ending?: VisionError;

  private announceEnd?: (reason: VisionError) => void;

  /** Settles when the worker has died or been stopped. */
  readonly ended = new Promise<VisionError>((resolve) => (this.announceEnd = resolve));

  /** Called at that very moment. */
  onEnd?: (reason: VisionError) => void;

  constructor(
    private readonly channel: Channel,
    cannotStart = died,
  ) {
    const { endpoint } = channel;
    this.thread = wrap<Thread>(endpoint);
    channel.onFailure((fault) => this.end(this.hasAnswered ? died(fault) : cannotStart(fault)));
    endpoint.addEventListener('messageerror', () => this.end(died('an answer could not be read')));
  }

  /** Hears every message from the worker, and not only answers. */
  listen(hear: (message: unknown) => void): void {
    this.channel.endpoint.addEventListener('message', (event) => hear((event as MessageEvent).data));
    this.channel.keepAlive?.(this.unanswered.size > 0);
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
      this.channel.keepAlive?.(true);
      void send(this.thread)
        .then(answer, reject)
        .finally(() => {
          this.unanswered.delete(reject);
          this.channel.keepAlive?.(this.unanswered.size > 0);
        });
    });
  }

  /** The lock is the worker's for life, so to be granted it is to learn of its end. */
  watch(lock: string): void {
    // Node's kind of thread reports its own exit, and a pending request would keep the process from exiting.
    if (this.channel.keepAlive) return;
    globalThis.navigator?.locks?.request(lock, () => this.end(died('it was terminated'))).catch(() => {});
  }

  end(reason: VisionError): void {
    if (this.ending) return;
    this.ending = reason;
    this.channel.terminate();
    this.channel.keepAlive?.(false);
    this.announceEnd?.(reason);
    this.onEnd?.(reason);
    for (const reject of this.unanswered) reject(reason);
    this.unanswered.clear();
  }
}

function died(fault: string): VisionError {
  return new VisionError('disposed', `The worker has died (${fault}): create a new instance.`);
}
