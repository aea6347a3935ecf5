import { expect, test } from 'vitest';
import { Residents } from '../../ts/backends/wasm/residents';

const MEGABYTE = 2 ** 20;

/** An arena that only counts. A job keeps each `[owner, megabytes]` resident. */
function arena() {
  let top = 0;
  const residents = new Residents(() => top);
  const log = { built: [], saved: [] };
  function job(...wanted) {
    for (const [owner, megabytes] of wanted) {
      const build = () => ((top += megabytes * MEGABYTE), log.built.push(owner.name), owner.name);
      expect(residents.keep(owner, build, (value) => log.saved.push(value))).toBe(owner.name);
    }
    residents.endJob();
    top = residents.floor;
    return top / MEGABYTE;
  }
  return { residents, log, job };
}

const [a, b] = [{ name: 'a' }, { name: 'b' }];

test('what is in use is built once', () => {
  const { log, job } = arena();
  for (let i = 0; i < 100; i++) expect(job([i % 2 ? a : b, 3])).toBe(i ? 6 : 3);
  expect(log).toEqual({ built: ['b', 'a'], saved: [] });
});

test('what lies idle is saved, evicted and built again', () => {
  const { log, job } = arena();
  job([a, 1], [b, 9]);
  const held = Array.from({ length: 40 }, () => job([a, 1]));
  expect([held[0], held.at(-1)]).toEqual([10, 1]);
  expect(log).toEqual({ built: ['a', 'b', 'a'], saved: ['a', 'b'] });
});

test('ever new owners, or one that is forgotten each time, stay within bounds', () => {
  const { residents, job } = arena();
  for (let i = 0; i < 200; i++) expect(job([{ name: 'new' }, 5])).toBeLessThanOrEqual(48);
  residents.evict();
  for (let i = 0; i < 200; i++) {
    residents.forget(a);
    expect(job([a, 1])).toBeLessThanOrEqual(2);
  }
});
