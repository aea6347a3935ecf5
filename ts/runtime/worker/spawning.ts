// The page's part in sharing work between threads. It starts helpers when the main worker asks, and gives the
// main a port to each. After that they talk among themselves.
import { transfer } from 'comlink';
import { disposed } from '../../base/errors';
import { isObject } from '../../base/rules';
import type { Connection } from './connection';
import type { SpawnRequest } from './protocol';
import type { StartedWorker } from './start-worker';

/** `start` makes one more worker. */
export function spawnOnRequest(main: Connection, start: () => Promise<StartedWorker>): void {
  const retirement = disposed();
  const helpers = new Map<number, Promise<Connection | undefined>>();
  const retire = (slot: number): void => void helpers.get(slot)?.then((helper) => helper?.end(retirement));

  async function spawn(slot: number): Promise<Connection | undefined> {
    const announce = (port?: MessagePort): Promise<void> =>
      // A main worker that has ended needs no news.
      main.ask((thread) => thread.assign(slot, port && transfer(port, [port]))).catch(() => {});
    try {
      const { connection } = await start();
      const { port1, port2 } = new MessageChannel();
      await connection.ask((thread) => thread.serveOn(transfer(port1, [port1])));
      void announce(port2);
      void connection.ended.then((reason) => (reason === retirement ? undefined : announce()));
      return connection;
    } catch {
      // The main worker does without.
      void announce();
      return undefined;
    }
  }

  main.listen((message) => {
    if (!isObject(message) || !('spawn' in message)) return;
    const slot = (message as unknown as SpawnRequest).spawn;
    retire(slot);
    helpers.set(slot, spawn(slot));
  });
  void main.ended.then(() => helpers.forEach((_, slot) => retire(slot)));
}
