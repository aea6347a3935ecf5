// Runs an instance's calls one at a time, and bounds those that wait.
import { aborted, disposed, VisionError } from '../base/errors';
import { nextTask } from '../base/tasks';

const MAX_WAITING_BYTES = 256 * 2 ** 20;
// So that calls without pixels cannot pile up for ever either.
const MIN_CALL_BYTES = 16 * 2 ** 10;

export interface QueuedCall<Result> {
  signal?: AbortSignal;
  /** Calls of one sequence start in order, even when an earlier one waits for its image to load. */
  sequence?: object;
  /** The call cannot start before this resolves. Others may pass it meanwhile. */
  ready?: Promise<unknown>;
  /** Called when it has to wait: takes what the caller may change, and says how many bytes that is. */
  park(): number;
  start(): Promise<Result>;
}

interface Entry {
  call: QueuedCall<unknown>;
  isReady: boolean;
  leave(): void;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export class CallQueue {
  private readonly waiting = new Set<Entry>();
  private waitingBytes = 0;
  private running?: Entry;
  private isScheduled = false;
  private closure?: VisionError;

  /** When nothing else is under way the call starts before this returns, and is never parked. */
  add<Result>(call: QueuedCall<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.checkOpen();
      if (call.signal?.aborted) throw aborted(call.signal);
      const entry: Entry = { call, isReady: !call.ready, leave: () => {}, resolve, reject };
      if (entry.isReady && !this.running && this.waiting.size === 0) this.start(entry);
      else this.park(entry);
    });
  }

  checkOpen(): void {
    if (this.closure) throw this.closure;
  }

  /** Rejects every pending and future call. */
  close(reason = disposed()): void {
    this.closure = reason;
    this.running?.reject(reason);
    for (const entry of this.waiting) this.cancel(entry, reason);
  }

  private park(entry: Entry): void {
    if (this.waitingBytes >= MAX_WAITING_BYTES) {
      throw new VisionError('busy', '256 MB of frames are already waiting: await each call before the next.');
    }
    const { signal, ready } = entry.call;
    const bytes = Math.max(entry.call.park(), MIN_CALL_BYTES);
    const onAbort = (): void => this.cancel(entry, aborted(signal as AbortSignal));
    signal?.addEventListener('abort', onAbort);
    this.waiting.add(entry);
    this.waitingBytes += bytes;
    entry.leave = () => {
      signal?.removeEventListener('abort', onAbort);
      this.waiting.delete(entry);
      this.waitingBytes -= bytes;
    };
    void ready?.then(() => {
      entry.isReady = true;
      this.schedule();
    });
    this.schedule();
  }

  private cancel(entry: Entry, reason: VisionError): void {
    entry.leave();
    entry.reject(reason);
    this.schedule();
  }

  private start(entry: Entry): void {
    entry.leave();
    this.running = entry;
    // The queue is idle again before the caller resumes, so an awaited loop never pays for parking.
    const finish = (settle: (outcome: unknown) => void) => (outcome: unknown) => {
      this.running = undefined;
      settle(outcome);
      this.schedule();
    };
    entry.call.start().then(finish(entry.resolve), finish(entry.reject));
  }

  /** Each waiting call gets a task of its own, so that the page can paint, or abort, between them. */
  private schedule(): void {
    if (this.isScheduled || this.running || this.waiting.size === 0) return;
    this.isScheduled = true;
    void nextTask().then(() => {
      this.isScheduled = false;
      const next = this.running ? undefined : this.firstReady();
      if (next) this.start(next);
    });
  }

  private firstReady(): Entry | undefined {
    const heldUp = new Set<object>();
    for (const entry of this.waiting) {
      const sequence = entry.call.sequence ?? entry;
      if (entry.isReady && !heldUp.has(sequence)) return entry;
      heldUp.add(sequence);
    }
    return undefined;
  }
}
