// Random networks on every back end, whole and in tiles, against the plain reference.
/* global Trials */
import { describe, expect, test } from 'vitest';
import { finish } from '../../ts/base/tasks';
import { checksum, samplePixels } from '../../ts/ops/image/sample';
import { bindNetwork, evaluate, loadPlanes, networkRule, planesAt, planTiles } from '../../ts/ops/network';
import { CHECKSUM, sampleNetwork } from '../../ts/ops/network/known-answers';
import { assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { useBrowser } from '../support/backends.mjs';
import { bundle } from '../support/bundle.mjs';
import { ENGINES } from '../support/engines.mjs';
import { BUILDS, heapOf } from '../support/heaps.js';
import * as reference from './reference.mjs';
import { frameOf, trialOf } from './trials.js';

const SEEDS = Array.from({ length: 210 }, (_, i) => i);
const trials = SEEDS.map(trialOf);
const script = await bundle('test/network/trials.js', 'Trials');

test('most trials have outputs that vary', () => {
  const varied = trials.filter(({ expected }) => expected.some(({ units }) => new Set(units).size > 10));
  expect(varied.length).toBeGreaterThan(0.7 * trials.length);
});

test.each(BUILDS)('the %s build equals the reference', (build) => {
  const heap = heapOf(build);
  for (const [seed, { network, frame, tiles, expected }] of trials.entries()) {
    const bound = bindNetwork(heap, network);
    const planes = finish(loadPlanes(heap, frame));
    const parts = planTiles(network, planes[0], tiles).map((tile) =>
      finish(evaluate(heap, bound, planes, tile)),
    );
    const outputs = expected.map((_, i) => reference.joined(parts.map((part) => part[i])));
    assertSame(outputs, expected, 0, `seed ${seed}`);
    heap.rewind(0);
  }
});

test('a tall image takes no more of the heap than a short one, and yields', () => {
  const heap = heapOf('simd');
  const bound = bindNetwork(heap, networkRule(sampleNetwork(), 'network'));
  const [short, tall] = [64, 4096].map((height) => {
    const plane = heap.newImage({ width: 512, height });
    heap.exports.arena_take_peak();
    const yields = [...evaluate(heap, bound, [plane])].length;
    return { yields, bytes: heap.exports.arena_take_peak() - heap.mark() };
  });
  expect(short.bytes).toBeGreaterThan(0);
  expect(tall.bytes).toBe(short.bytes);
  expect(tall.yields).toBeGreaterThan(4);
});

test("the known answer is the reference's", () => {
  const [{ units }] = reference.evaluate(sampleNetwork(), reference.planesOf(samplePixels()));
  expect(new Set(units).size).toBeGreaterThan(1000);
  expect(CHECKSUM).toBe(checksum(units));
});

describe.each(ENGINES)('WebGL2 in %s, with no WebAssembly', (engine) => {
  const browser = useBrowser(engine);
  async function inPage(work, ...args) {
    const page = await browser.open({
      scripts: [browser.server.add('text/javascript', script)],
      before: () => delete globalThis.WebAssembly,
    });
    return page.run(work, ...args).finally(() => page.close());
  }

  test('equals the reference', () => inPage((seeds) => Trials.runTrialsOnGpu(seeds), SEEDS.slice(0, 140)));

  test.each([
    [
      'a view of a photo with transparent parts',
      { width: 301, height: 203, channels: 4, opaque: false },
      { region: { x: 5, y: 3, width: 290, height: 180 }, maxSide: 131 },
    ],
    ['an image that is wider than a texture', { width: 4300, height: 9, channels: 3 }, {}],
  ])('equals SIMD on %s, at several sizes', async (_, recipe, options) => {
    const heap = heapOf('simd');
    const frame = frameOf(makeSource(recipe), options);
    const { size } = frame.view;
    const sizes = [1, 1.3, 0.7, 0.2].map((zoom) => ({
      width: Math.ceil(zoom * size.width),
      height: Math.ceil(zoom * size.height),
    }));
    const bound = bindNetwork(heap, networkRule(sampleNetwork(), 'network'));
    const planes = finish(loadPlanes(heap, frame));
    const expected = sizes.map((each) =>
      finish(evaluate(heap, bound, finish(planesAt(heap, planes, each)))).map((output) =>
        reference.joined([output]),
      ),
    );
    assertSame(
      await inPage((...args) => Trials.evaluateOnGpu(...args), sampleNetwork(), recipe, options, sizes),
      expected,
    );
  });
});
