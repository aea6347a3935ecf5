// The page's part in sharing work between threads. It starts helpers when the lead worker asks, and gives the
// lead a port to each. After that they talk among themselves.
import { transfer } from 'comlink';
import { disposed } from '../../base/errors';
import { isObject } from '../../base/rules';
import type { Connection } from './connection';
import type { HiringRequest } from './protocol';
import type { StartedWorker } from './start-worker';

/** `start` makes one more worker. */
export function hireOnRequest(lead: Connection, start: () => Promise<StartedWorker>): void {
  const dismissal = disposed();
  const helpers = new Map<number, Promise<Connection | undefined>>();
  const dismiss = (seat: number): void => void helpers.get(seat)?.then((helper) => helper?.end(dismissal));

  async function hire(seat: number): Promise<Connection | undefined> {
    const announce = (port?: MessagePort): Promise<void> =>
      // A lead that has ended needs no news.
      lead.ask((thread) => thread.seat(seat, port && transfer(port, [port]))).catch(() => {});
    try {
      const { connection } = await start();
      const { port1, port2 } = new MessageChannel();
      await connection.ask((thread) => thread.serveOn(transfer(port1, [port1])));
      void announce(port2);
      void connection.ended.then((reason) => (reason === dismissal ? undefined : announce()));
      return connection;
    } catch {
      // The lead does without.
      void announce();
      return undefined;
    }
  }

  lead.listen((message) => {
    if (!isObject(message) || !('hire' in message)) return;
    const seat = (message as unknown as HiringRequest).hire;
    dismiss(seat);
    helpers.set(seat, hire(seat));
  });
  void lead.ended.then(() => helpers.forEach((_, seat) => dismiss(seat)));
}
