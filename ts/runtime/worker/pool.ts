// The lead worker's helpers. A helper is an ordinary worker, and the lead calls it as a page would.
import type { Endpoint } from 'comlink';
import { within } from '../../base/tasks';
import type { Crew, Helper } from '../operation';
import { Connection } from './connection';
import type { HiringRequest } from './protocol';
import { RemoteRunner } from './remote-runner';

// A seat whose helpers keep dying, or cannot start, stays empty.
const MAX_HIRINGS = 3;
const MAX_START_MILLISECONDS = 2000;

interface Seat {
  hirings: number;
  /** Settles when the page has answered the last request for a helper. */
  filling?: Promise<void>;
  onAnswer?(): void;
  runner?: RemoteRunner;
}

export class WorkerCrew implements Crew {
  private readonly seats: Seat[];

  constructor(
    size: number,
    private readonly page: Endpoint,
  ) {
    this.seats = Array.from({ length: size }, () => ({ hirings: 0 }));
  }

  async helpers(mayWait: boolean): Promise<Helper[]> {
    this.seats.forEach((seat, index) => {
      if (seat.runner || seat.filling || seat.hirings === MAX_HIRINGS) return;
      seat.hirings++;
      seat.filling = new Promise((resolve) => (seat.onAnswer = resolve));
      this.page.postMessage({ hire: index } satisfies HiringRequest);
    });
    const fillings = this.seats.flatMap(({ filling }) => filling ?? []);
    if (mayWait && fillings.length > 0) await within(MAX_START_MILLISECONDS, Promise.all(fillings));
    return this.seats.flatMap(({ runner }, index) =>
      runner
        ? { run: (descriptor, call) => runner.run(descriptor, call), dismiss: () => this.seat(index) }
        : [],
    );
  }

  /** Takes the port to a new helper, or with none, empties the seat. */
  seat(index: number, port?: MessagePort): void {
    const seat = this.seats[index];
    seat.runner?.dispose();
    seat.onAnswer?.();
    const channel = port && { endpoint: port, onFailure() {}, terminate: () => port.close() };
    seat.runner = channel && new RemoteRunner({ connection: new Connection(channel), canDraw: false });
    seat.filling = undefined;
  }
}
