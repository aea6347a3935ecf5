import { firstEvent } from '../page/dom';

/** Where the frames of a moving input come from. */
export interface Feed {
  /** Waits until there is a new frame, or `signal` aborts. */
  wait(signal: AbortSignal): Promise<unknown>;
  /** Draws the new frame into the input's picture. */
  take(): void;
  /** How often it has started again from its beginning. */
  laps?(): number;
  /** When the frame was shot, in milliseconds. Default: when it is taken. */
  time?(): number;
  onPause?(): void;
}

/** Plays and pauses a feed. It stays as it was left, whichever view looks at it. It fires 'play' and 'pause'. */
export class Motion extends EventTarget {
  isPaused = false;
  /** That of the frame that was last taken, in milliseconds. */
  time?: number;

  constructor(private readonly feed: Feed) {
    super();
  }

  get laps(): number {
    return this.feed.laps?.() ?? 0;
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    if (isPaused) this.feed.onPause?.();
    this.dispatchEvent(new Event(isPaused ? 'pause' : 'play'));
  }

  /** Takes the next frame, after any pause. It gives up when `signal` aborts. */
  async advance(signal: AbortSignal): Promise<void> {
    do {
      if (this.isPaused) await firstEvent(this, ['play'], signal);
      if (signal.aborted) return;
      await this.feed.wait(signal);
    } while (this.isPaused);
    if (signal.aborted) return;
    this.feed.take();
    this.time = this.feed.time?.() ?? performance.now();
  }
}
