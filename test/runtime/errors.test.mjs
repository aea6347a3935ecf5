// Whatever is thrown, the caller gets the code that names its cause.
import { readFileSync } from 'node:fs';
import { JSDOM } from 'jsdom';
import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { toVisionError } from '../../ts/base/errors';
import { makeSource } from '../conformance/inputs.mjs';

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test.each([
  [thrownBy(() => new ArrayBuffer(2 ** 50)), 'out-of-memory'],
  [thrownBy(() => new Uint8Array(2 ** 40)), 'out-of-memory'],
  ['out of memory', 'out-of-memory'],
  [thrownBy(() => new Uint8Array(1).set([1, 2])), 'internal'],
  [new WebAssembly.RuntimeError('unreachable'), 'internal'],
  [new TypeError('x is undefined'), 'internal'],
  [new DOMException('No', 'NotSupportedError'), 'unsupported'],
])('%s is %s', (cause, code) => expect(toVisionError(cause)).toMatchObject({ code, cause }));

test("a getter of the caller's that throws is the caller's fault", async () => {
  const vision = await createVision();
  const cause = new RangeError('Mine');
  const throwing = (object, key) =>
    Object.defineProperty(object, key, {
      get() {
        throw cause;
      },
    });
  const source = () => makeSource({ width: 9, height: 9 });
  await expect(vision.fast(source(), throwing({}, 'threshold'))).rejects.toMatchObject({
    code: 'invalid-argument',
    cause,
  });
  await expect(vision.fast(throwing(source(), 'width'))).rejects.toMatchObject({
    code: 'invalid-source',
    cause,
  });
});

test('overlapping calls settle in jsdom, which has no MessageChannel', async () => {
  const { window } = new JSDOM('', { runScripts: 'outside-only' });
  expect(window.MessageChannel).toBeUndefined();
  window.eval(readFileSync('dist/corners.min.js', 'utf8'));
  const vision = await window.Ocellus.createVision();
  const grays = await Promise.all([9, 10, 11].map((width) => vision.gray(makeSource({ width, height: 9 }))));
  expect(grays.map(({ width }) => width)).toEqual([9, 10, 11]);
});
