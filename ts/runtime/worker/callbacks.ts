// Functions cannot be sent to a worker. So a field of a call that is a function stays on the page, and the worker gets
// a stand-in that posts its arguments there. They must be plain data, and nothing is returned.
import type { Endpoint } from 'comlink';
import { isObject } from '../../base/rules';
import type { Call } from '../operation';
import type { CallbackNotice } from './protocol';

type Callback = (...args: unknown[]) => void;

/** The names of the fields that are functions. */
export function callbacksIn(call: Call): string[] {
  return Object.keys(call).filter((key) => typeof call[key as keyof Call] === 'function');
}

/** In the worker: the fields that stand in for these. */
export function standInsFor(keys: string[], page: Endpoint): Record<string, Callback> {
  return Object.fromEntries(
    keys.map((callback) => [
      callback,
      (...args: unknown[]) => page.postMessage({ callback, args } satisfies CallbackNotice),
    ]),
  );
}

/** On the page: calls the function of `call` that a message is for, if it is for one. */
export function deliver(message: unknown, call: Call): void {
  if (!isObject(message) || !('callback' in message)) return;
  const { callback, args } = message as unknown as CallbackNotice;
  const listener = call[callback as keyof Call] as Callback;
  listener(...args);
}
