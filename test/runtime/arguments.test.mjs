import { createVision } from 'ocellus';
import { describe, expect, test } from 'vitest';
import { makeSource, scene } from '../conformance/inputs.mjs';
import { EVERY_OPERATION, isTooLittle, WITH_SOURCE } from '../support/every-operation.mjs';
import { models } from '../support/models.mjs';
import { expectRefusal } from '../support/refusal.mjs';

const vision = await createVision();
const good = makeSource({ width: 20, height: 20 });

function detached() {
  const data = new Uint8Array(400);
  structuredClone(data, { transfer: [data.buffer] });
  return data;
}

const BAD_SOURCES = [
  [undefined, 'invalid-source', /must be an image/],
  ['photo.png', 'invalid-source', /must be an image/],
  [{ ...good, data: new Uint8Array(399) }, 'invalid-source', /data has a length of 399/],
  [{ ...good, data: new Uint8Array(800) }, 'invalid-source', /data has a length of 800/],
  [{ ...good, data: detached() }, 'invalid-source', /data has a length of 0/],
  [{ ...good, data: new Float32Array(400) }, 'invalid-source', /data must be a Uint8Array/],
  [{ ...good, data: [...good.data] }, 'invalid-source', /data must be a Uint8Array/],
  [{ ...good, width: 0 }, 'invalid-source', /width/],
  [{ ...good, width: 20.5 }, 'invalid-source', /width/],
  [{ ...good, height: NaN }, 'invalid-source', /height.*NaN/],
  [{ ...good, height: '20' }, 'invalid-source', /height/],
  [{ ...good, channels: 2 }, 'invalid-source', /channels/],
  [{ ...good, channels: 4 }, 'invalid-source', /data has a length/],
  [{ ...good, stride: 20 }, 'invalid-source', /channels must be given with stride/],
  [{ ...good, channels: 1, stride: 19 }, 'invalid-source', /stride/],
  [{ ...good, channels: 1, stride: 21 }, 'invalid-source', /data has a length/],
  [{ data: new Uint8Array(16385), width: 16385, height: 1 }, 'too-large', /width.*16384/],
  [{ ...good, height: 1e9 }, 'too-large', /height/],
  [new Blob([]), 'unsupported', /raw pixels/],
];

test.each(Object.entries(WITH_SOURCE))(
  '%s refuses bad sources by name, and works afterwards',
  async (_, call) => {
    const before = await call(vision, scene(), models);
    for (const [source, code, words] of BAD_SOURCES)
      await expectRefusal(call(vision, source, models), words, code);
    expect(await call(vision, scene(), models)).toEqual(before);
  },
);

test.each(Object.entries(EVERY_OPERATION))('%s refuses unknown options', async (_, call) => {
  await expectRefusal(call(vision, good, models, { treshold: 1 }), 'treshold');
  await expectRefusal(call(vision, good, models, { signal: true }), 'signal');
});

describe('options', () => {
  test('must be an object', async () => {
    for (const options of [20, null, []]) await expectRefusal(vision.fast(good, options), 'options');
  });

  test('of createVision are checked too', async () => {
    await expectRefusal(createVision({ backend: 'webgpu' }), 'backend');
    await expectRefusal(createVision({ simd: true }), 'simd');
  });
});

test.each(Object.entries(WITH_SOURCE))('%s takes the longest and the smallest images', async (name, call) => {
  for (const [width, height] of [
    [1, 1],
    [2, 3],
    [16384, 1],
    [1, 16384],
    [16384, 17],
  ]) {
    const excuse = (error) => (isTooLittle(name, error) ? null : Promise.reject(error));
    expect(await call(vision, makeSource({ width, height }), models).catch(excuse)).toBeTypeOf('object');
  }
});
