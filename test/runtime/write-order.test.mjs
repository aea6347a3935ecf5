// Calls that share an image through `into` act as if each had been awaited.
import { createVision, invert } from 'ocellus';
import { createWorkerVision } from 'ocellus/worker';
import { afterAll, describe, expect, test } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { makeSource } from '../conformance/inputs.mjs';
import { usePair } from './worker/use-pair.mjs';

const [local, remote] = [await createVision(), await createWorkerVision({ threads: 1 })];
afterAll(() => remote.dispose());

const scene = (seed) => makeSource({ width: 61, height: 47, channels: 4, content: 'patches', seed });
const blank = (width = 200, height = 60) => ({
  data: new Uint8ClampedArray(4 * width * height),
  width,
  height,
});
const draw = (vision, i, onto, more) =>
  vision.warp(scene(i + 1), [1, 0, 30 * i, 0, 1, i, 0, 0, 1], { onto, into: onto, ...more });

async function inTurn(indices, panorama = blank()) {
  for (const i of indices) await draw(local, i, panorama);
  return panorama;
}

describe.each([
  ['on this thread', () => local],
  ['through a worker', () => remote],
  ['on both in turn', (i) => (i % 2 ? local : remote)],
])('%s', (_, visionOf) => {
  test('overlapping drawings onto one image are all kept', async () => {
    const panorama = blank();
    await Promise.all([0, 1, 2, 3, 4].map((i) => draw(visionOf(i), i, panorama)));
    assertSame(panorama, await inTurn([0, 1, 2, 3, 4]));
  });

  test('a call reads what those before it write, also through a filter, and nothing of those after', async () => {
    const panorama = blank();
    const [, first, , second] = await Promise.all([
      draw(visionOf(0), 0, panorama),
      visionOf(1).gray(panorama),
      draw(visionOf(2), 1, panorama),
      visionOf(3).gray(invert({ ...panorama, data: new Uint8Array(panorama.data.buffer) })),
      draw(visionOf(4), 2, panorama),
    ]);
    assertSame(
      [first, second],
      [await local.gray(await inTurn([0])), await local.gray(invert(await inTurn([0, 1])))],
    );
  });

  test('a call that is aborted or refused lets no later one pass an earlier one', async () => {
    const [panorama, controller] = [blank(), new AbortController()];
    const more = [{}, { signal: controller.signal }, {}, { width: 7 }, {}];
    const calls = more.map((options, i) => draw(visionOf(i), i, panorama, options));
    controller.abort();
    const codes = (await Promise.allSettled(calls)).map(({ reason }) => reason?.code);
    expect(codes).toEqual([undefined, 'aborted', undefined, 'invalid-argument', undefined]);
    assertSame(panorama, await inTurn([0, 2, 4]));
  });

  test('another part of the same buffer is still read at once', async () => {
    const memory = new Uint8ClampedArray(2 * blank().data.length);
    const [written, other] = [0, 1].map((i) => ({
      ...blank(),
      data: memory.subarray((i * memory.length) / 2, ((i + 1) * memory.length) / 2).fill(255),
    }));
    const calls = [draw(visionOf(0), 0, written), visionOf(1).gray(other)];
    other.data.fill(0).fill(255, 3, 4);
    expect((await Promise.all(calls))[1].data[0]).toBe(255);
  });

  test('an image that waits to be written is not copied, and so never makes the instance busy', async () => {
    const panorama = blank(2048, 2048);
    await Promise.all(Array.from({ length: 20 }, (_, i) => draw(visionOf(i), i, panorama)));
    expect(panorama.data[4 * (30 * 2048 + 600) + 3]).toBe(255);
  });
});

describe('in a page', () => {
  const browser = usePair('chromium');

  test('a drawing whose image is still loading keeps its place', () =>
    browser.run(async (visions) => {
      for (const vision of Object.values(visions)) {
        const image = Object.assign(new Image(), {
          src: URL.createObjectURL(await Kit.toBlob(Kit.scene(40, 30, 1))),
        });
        const into = await vision.read(Kit.scene(40, 30, 3));
        await Promise.all([vision.read(image, { into }), vision.read(Kit.scene(40, 30, 2), { into })]);
        Kit.assertSame(into, await vision.read(Kit.scene(40, 30, 2)));
      }
    }));
});
