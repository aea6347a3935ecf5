// Older Safari collects a port that only its own listener refers to. So does the mock here.
import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { afterEach, expect, test, vi } from 'vitest';
import { nextTask, runInSlices } from '../../ts/base/tasks';
import { assist } from '../../ts/runtime/team';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');

/** Hands a new port to `use`, and keeps no hold on it. */
function weakPortFor(use) {
  const port = { close() {} };
  use(port);
  return new WeakRef(port);
}

async function afterCollection(weakPort) {
  // A weak reference holds until the end of the task that used it.
  await setImmediate();
  collectGarbage();
  return weakPort.deref();
}

function awaitTurn(port1) {
  vi.stubGlobal('MessageChannel', function () {
    return { port1, port2: { postMessage() {} } };
  });
  const turn = nextTask();
  vi.unstubAllGlobals();
  return turn;
}

afterEach(() => vi.restoreAllMocks());

test.each([
  ['the next task', awaitTurn],
  ["a helper's orders", (port) => runInSlices(assist(port, {}), () => {})],
])('a port that waits for %s is held until it has heard, and no longer', async (_, wait) => {
  // With the clock stopped, every wait is for a message.
  vi.spyOn(performance, 'now').mockReturnValue(0);
  const ended = vi.fn();
  const weakPort = weakPortFor((port) => void wait(port).then(() => ended()));
  (await afterCollection(weakPort))?.onmessage({ data: null });
  await setImmediate();
  expect(ended).toHaveBeenCalledOnce();
  expect(await afterCollection(weakPort)).toBeUndefined();
});
