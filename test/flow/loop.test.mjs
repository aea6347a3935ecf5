import { describe, expect, test, vi } from 'vitest';
import { finish } from '../../ts/base/tasks';
import { frameOfGray } from '../../ts/input/frame';
import { pyramidsOf } from '../../ts/ops/flow/pyramids';
import { makeSource } from '../conformance/inputs.mjs';
import { useVision } from '../support/backends.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import { expectRefusal } from '../support/refusal.mjs';

const framesOf = (width, height, count) =>
  Array.from({ length: count }, (_, i) => {
    const image = makeSource({ width, height, content: 'noise' });
    image.data[image.data.length - 1] = i;
    return frameOfGray(image);
  });

describe.each(BUILDS)('the pyramids of flow, %s', (build) => {
  /** `call` is one job, and says how many pyramids it built. */
  function start() {
    const heap = heapOf(build);
    const halve = vi.spyOn(heap.exports, 'pyr_down');
    const call = (...frames) => {
      halve.mockClear();
      finish(pyramidsOf(heap, frames, 2, 21));
      heap.residents.endJob();
      heap.rewind(0);
      return halve.mock.calls.filter((args) => args.at(-2) === 0).length;
    };
    return { heap, call };
  }

  test('a loop builds each once, forwards or backwards, in the same memory', () => {
    const { heap, call } = start();
    const [a, b, c, d, e] = framesOf(100, 80, 5);
    expect([call(a, b), call(b, c)]).toEqual([2, 2]);
    const held = heap.mark();
    expect([call(c, d), call(d, e), call(a, e), call(b, a), call(a, b), call(c, d)]).toEqual([
      1, 1, 1, 1, 0, 2,
    ]);
    expect(heap.mark()).toBe(held);
    heap.residents.evict();
    expect([call(d, e), call(e, a)]).toEqual([2, 1]);
  });

  test('nothing stays after a single call, changing sizes or frames beyond 4K', () => {
    const { heap, call } = start();
    const empty = heap.mark();
    const [small, other, large] = [framesOf(100, 80, 2), framesOf(80, 100, 2), framesOf(4000, 3000, 2)];
    for (const frames of [small, other, small, large, large]) {
      call(...frames);
      expect(heap.mark()).toBe(empty);
    }
  });
});

const vision = useVision('wasm-simd');

test('a guess needs a place for each point', async () => {
  const [image, point] = [makeSource({ width: 30, height: 30 }), { x: 9, y: 9 }];
  await expectRefusal(
    vision.flow(image, image, [point], { guess: [point, point] }),
    /points in options\.guess.*1.*2/,
  );
  await expectRefusal(
    vision.flow(image, image, [point], { guess: [{ x: NaN, y: 0 }] }),
    'options.guess[0].x',
  );
});
