/** Holds one thing that takes time to open. The last request wins, and whatever loses is closed. */
export class Slot<Held> {
  held?: Held;
  /** What it will hold once the last request has ended. */
  coming: Promise<Held | undefined> = Promise.resolve(undefined);
  private requests = 0;

  constructor(private readonly close: (held: Held) => unknown = () => {}) {}

  /** Says whether this request won. If it fails, the slot keeps what it had. */
  async fill(opening: Promise<Held | undefined> | undefined): Promise<boolean> {
    const request = ++this.requests;
    this.coming = Promise.resolve(opening).catch(() => this.held);
    const opened = await opening?.catch((error: unknown) => {
      if (request === this.requests) throw error;
      return undefined;
    });
    const hasWon = request === this.requests;
    const loser = hasWon ? this.held : opened;
    if (hasWon) this.held = opened;
    if (loser) this.close(loser);
    return hasWon;
  }
}
