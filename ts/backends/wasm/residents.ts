// What stays in the heap from one call to the next. It lies at the bottom of the arena, under a floor that
// rewinding stops at, and is evicted all at once between jobs. So each owner must be able to build it again.

const MAX_BYTES = 48 * 2 ** 20;
const MAX_RESIDENTS = 256;
// What this many jobs have not used is stale. All are evicted once most of the bytes are stale or forgotten.
const MAX_IDLE_JOBS = 16;

interface Resident {
  value: unknown;
  save?(value: unknown): void;
  bytes: number;
  lastJob: number;
}

export class Residents {
  /** The arena's mark above the last resident. */
  floor: number;
  private readonly base: number;
  private readonly byOwner = new Map<object, Resident>();
  private job = 0;

  constructor(private readonly mark: () => number) {
    this.floor = this.base = mark();
  }

  /**
   * What `build` allocated and returned for `owner`, in this job or an earlier one. It is valid until the job
   * ends. Whatever the job has allocated so far is stranded below it, and counts as its own, so ask before loading any image.
   * `save` is called before an eviction, to copy out what could not be built again.
   */
  keep<Value>(owner: object, build: () => Value, save?: (value: Value) => void): Value {
    let resident = this.byOwner.get(owner);
    if (!resident) {
      const start = this.floor;
      const value = build();
      this.floor = this.mark();
      this.byOwner.set(owner, (resident = { value, save, bytes: this.floor - start, lastJob: 0 }));
    }
    resident.lastJob = this.job;
    return resident.value as Value;
  }

  /** The next `keep` for `owner` builds anew. */
  forget(owner: object): void {
    this.byOwner.delete(owner);
  }

  endJob(): void {
    this.job++;
    const total = this.floor - this.base;
    let inUse = 0;
    for (const { bytes, lastJob } of this.byOwner.values())
      if (this.job - lastJob <= MAX_IDLE_JOBS) inUse += bytes;
    if (total > Math.min(MAX_BYTES, 2 * inUse) || this.byOwner.size > MAX_RESIDENTS) this.evict();
  }

  evict(): void {
    const residents = [...this.byOwner.values()];
    this.byOwner.clear();
    this.floor = this.base;
    for (const { value, save } of residents) save?.(value);
  }
}
