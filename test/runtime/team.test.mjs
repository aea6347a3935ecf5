// The dealing of tasks, with helpers on this thread whose pace and faults the tests set.
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runInSlices } from '../../ts/base/tasks';
import { assist, Team } from '../../ts/runtime/team';

const TASKS = Array.from({ length: 40 }, (_, i) => i);
const SQUARES = TASKS.map((task) => task * task);
const go = (steps) => runInSlices(steps, () => {});

function performersOf(log, steps = 1) {
  return {
    *square(task) {
      for (let i = 0; i < steps; i++) yield;
      log.push(task);
      return task * task;
    },
  };
}

/** Each of `invitations` stands for a helper, and gets its port. */
function teamOf(...invitations) {
  const [team, retire] = [new Team(), vi.fn()];
  for (const invite of invitations) team.add({ retire }, invite);
  onTestFinished(() => team.dismiss());
  return { team, retire };
}

test('helpers are dealt more as they answer, and the results keep their order', async () => {
  const logs = [[], [], []];
  const { team } = teamOf(...logs.slice(1).map((log) => (port) => go(assist(port, performersOf(log)))));
  for (let round = 0; round < 2; round++)
    expect(await go(team.run(performersOf(logs[0]), 'square', TASKS))).toEqual(SQUARES);
  // A hand holds two, so these came on demand.
  for (const log of logs) expect(log.length).toBeGreaterThan(4);
});

test.each([
  ['is silent', (port) => setTimeout(200).then(() => port.close())],
  ['cannot start', () => Promise.reject(new Error('Out of luck'))],
  ['fails at a task', (port) => go(assist(port, {}))],
  ['never ends a task', (port) => go(assist(port, performersOf([], Infinity)))],
])('a helper that %s costs no result, and nothing is done twice here', async (_, invite) => {
  const [{ team }, log] = [teamOf(invite), []];
  for (let round = 0; round < 2; round++)
    expect(await go(team.run(performersOf(log), 'square', TASKS))).toEqual(SQUARES);
  expect(log).toHaveLength(2 * TASKS.length);
});

test('a dismissed helper leaves its task, and only one that does not is retired', async () => {
  let assisting;
  const { team, retire } = teamOf(
    (port) => (assisting = go(assist(port, performersOf([], Infinity)))),
    () => new Promise(() => {}),
  );
  await go(team.run(performersOf([]), 'square', TASKS));
  team.dismiss();
  await assisting;
  await expect.poll(() => retire.mock.calls.length, { timeout: 20_000 }).toBe(1);
});
