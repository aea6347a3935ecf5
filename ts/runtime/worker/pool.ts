// The main worker's helpers. A helper is an ordinary worker, and the main worker calls it as a page would.
import type { Endpoint } from 'comlink';
import { within } from '../../base/tasks';
import type { WorkerPool, Helper } from '../operation';
import { Connection } from './connection';
import type { SpawnRequest } from './protocol';
import { RemoteRunner } from './remote-runner';

// A slot stays empty once this many helpers in a row have not finished one call.
const MAX_SPAWNS = 3;
const MAX_START_MILLISECONDS = 2000;

interface Slot {
  spawns: number;
  /** Settles when the page has answered the last request for a helper. */
  filling?: Promise<void>;
  onAnswer?(): void;
  runner?: RemoteRunner;
}

export class HelperPool implements WorkerPool {
  private readonly slots: Slot[];

  constructor(
    size: number,
    private readonly page: Endpoint,
  ) {
    this.slots = Array.from({ length: size }, () => ({ spawns: 0 }));
  }

  async helpers(mayWait: boolean): Promise<Helper[]> {
    this.slots.forEach((slot, index) => {
      if (slot.runner || slot.filling || slot.spawns === MAX_SPAWNS) return;
      slot.spawns++;
      slot.filling = new Promise((resolve) => (slot.onAnswer = resolve));
      this.page.postMessage({ spawn: index } satisfies SpawnRequest);
    });
    const fillings = this.slots.flatMap(({ filling }) => filling ?? []);
    if (mayWait && fillings.length > 0) await within(MAX_START_MILLISECONDS, Promise.all(fillings));
    return this.slots.flatMap((slot, index) => {
      const { runner } = slot;
      if (!runner) return [];
      return {
        async run(descriptor, call) {
          const result = await runner.run(descriptor, call);
          slot.spawns = 0;
          return result;
        },
        // Its successor may have the slot by now.
        retire: () => void (slot.runner === runner && this.assign(index)),
      };
    });
  }

  /** Takes the port to a new helper, or with none, empties the slot. */
  assign(index: number, port?: MessagePort): void {
    const slot = this.slots[index];
    slot.runner?.dispose();
    slot.onAnswer?.();
    const channel = port && { endpoint: port, onFailure() {}, terminate: () => port.close() };
    slot.runner = channel && new RemoteRunner({ connection: new Connection(channel), canDraw: false });
    slot.filling = undefined;
  }
}
