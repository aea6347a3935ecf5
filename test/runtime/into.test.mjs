// `into` reuses the arrays of an earlier result, and changes no value.
import { createVision } from 'ocellus';
import { describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { usePair } from './worker/use-pair.mjs';

/** Each call, as a function of its source and further options. It also runs in pages. */
function callsOf(vision) {
  const size = ({ width, height }) => ({ width: width - 9, height: height + 3 });
  return {
    read: (source, options) => vision.read(source, options),
    'read with maxSide': (source, options) => vision.read(source, { maxSide: source.width >> 1, ...options }),
    gray: (source, options) => vision.gray(source, options),
    resize: (source, options) => vision.resize(source, { ...size(source), ...options }),
    equalize: (source, options) => vision.equalize(source, options),
    pyramid: (source, options) => vision.pyramid(source, options),
    warp: (source, options) =>
      vision.warp(source, [1, 0.1, 9, 0, 1, 2, 0, 0, 1], { ...size(source), ...options }),
    hog: (source, options) => vision.hog(source, { cells: true, ...options }),
  };
}

function arraysOf(result) {
  return [result].flat().flatMap((part) => Object.values(part).filter((field) => ArrayBuffer.isView(field)));
}

const scene = (seed, width = 61) => makeSource({ width, height: 47, channels: 4, content: 'patches', seed });
const vision = await createVision();

describe.each(Object.entries(callsOf(vision)))('%s', (_, call) => {
  test('overwrites every array that fits', async () => {
    const into = await call(scene(1));
    const arrays = arraysOf(into);
    const result = await call(scene(2), { into });
    assertSame(result, await call(scene(2)));
    expect(arraysOf(result).map((array, i) => array === arrays[i])).toEqual(arrays.map(() => true));
  });

  test.each([40, 90])('leaves alone a result for a source %i wide', async (width) => {
    const into = await call(scene(1, width));
    assertSame(await call(scene(2), { into }), await call(scene(2)));
    assertSame(into, await call(scene(1, width)));
  });

  test('replaces arrays that were transferred away', async () => {
    const into = await call(scene(1));
    structuredClone(null, { transfer: arraysOf(into).map(({ buffer }) => buffer) });
    assertSame(await call(scene(2), { into }), await call(scene(2)));
  });

  test.each([null, 7, { data: [1] }, [{}]])('refuses %j', (into) =>
    expectRefusal(call(scene(1), { into }), 'options.into'),
  );
});

test('a result can be both the source and `into`', async () => {
  const [gray, colour] = [await vision.gray(scene(1)), await vision.read(scene(1))];
  const shift = (options) =>
    vision.warp(colour, [1, 0, 5, 0, 1, 3, 0, 0, 1], { width: 61, height: 47, ...options });
  const expected = [await vision.equalize(gray), await vision.read(colour), await shift()];
  assertSame(await vision.equalize(gray, { into: gray }), expected[0]);
  assertSame(await vision.read(colour, { into: colour }), expected[1]);
  assertSame(await shift({ into: colour }), expected[2]);
});

test('a shorter pyramid lends the levels that it has', async () => {
  const into = await vision.pyramid(scene(1), { levels: 2 });
  const levels = await vision.pyramid(scene(2), { into });
  assertSame(levels, await vision.pyramid(scene(2)));
  expect([levels[1].data === into[1].data, into.length]).toEqual([true, 2]);
});

describe('in a page', () => {
  const browser = usePair('chromium');

  test('the GPU and the worker reuse arrays too', async () => {
    const backends = await browser.run(`async ({ remote }) => {
      const gpu = await Ocellus.createVision({ backend: 'webgl2' });
      for (const [name, call] of [remote, gpu].flatMap((vision) => Object.entries((${callsOf})(vision)))) {
        const into = await call(Kit.scene(61, 47, 1));
        const result = await call(Kit.scene(61, 47, 2), { into });
        Kit.assertSame(result, await call(Kit.scene(61, 47, 2)));
        const [before, after] = [into, result].map(${arraysOf});
        Kit.assert(after.every((array, i) => array === before[i]), name + ' should reuse its arrays');
      }
      return [(await remote.stats()).lastBackend, (await gpu.stats()).lastBackend];
    }`);
    expect(backends).toEqual(['wasm-simd', 'webgl2']);
  });
});
