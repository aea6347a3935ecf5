// A training is long: its progress, its signal and its memory, on this thread and in a worker.
import { createVision, crop, gaussianBlur, gray } from 'ocellus';
import { createWorkerVision } from 'ocellus/worker';
import { afterAll, describe, expect, test } from 'vitest';
import { withBadges } from '../scenes/train/badges.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { EXAMPLES, matches } from './examples.mjs';

const [local, worker] = [await createVision(), await createWorkerVision()];
const model = await local.trainDetector(EXAMPLES);
afterAll(() => worker.dispose());

describe.each([
  ['on this thread', local],
  ['in a worker', worker],
])('%s', (_, vision) => {
  test('progress rises from 0 to 1 before the model comes, and the sources are free at once', async () => {
    const [examples, shares] = [structuredClone(EXAMPLES), []];
    const pending = vision.trainDetector(examples, { onProgress: (share) => shares.push(share) });
    for (const { source } of examples) source.data.fill(0);
    expect(await pending).toEqual(model);
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    expect(shares.length).toBeGreaterThan(10);
    expect(shares.filter((share, i) => share <= shares[i - 1])).toEqual([]);
  });

  test('two calls each hear of their own progress', async () => {
    const heard = [];
    const train = (name) =>
      vision.trainDetector(EXAMPLES, { onProgress: (share) => share % 1 || heard.push(name + share) });
    await Promise.all([train('a'), train('b')]);
    expect(heard).toEqual(['a0', 'a1', 'b0', 'b1']);
  });

  test('the signal stops it midway, and the next call is right', async () => {
    const controller = new AbortController();
    let last = 0;
    const onProgress = (share) => (last = share) > 0.1 && controller.abort();
    await expectRefusal(
      vision.trainDetector(EXAMPLES, { onProgress, signal: controller.signal }),
      'signal',
      'aborted',
    );
    expect(last).toBeLessThan(1);
    expect(await vision.trainDetector(EXAMPLES)).toEqual(model);
  });

  test.each([0, 1])('an onProgress that throws at %i fails the call', async (at) => {
    const cause = new Error('No bar');
    const onProgress = (share) => {
      if (share === at) throw cause;
    };
    await expect(vision.trainDetector(EXAMPLES, { onProgress })).rejects.toMatchObject({
      code: 'invalid-argument',
      message: 'options.onProgress threw: Error: No bar',
      cause,
    });
  });

  test('filters serve as sources, beside plain ones', async () => {
    const filtered = EXAMPLES.map(({ source, boxes }, i) => ({
      source: [gaussianBlur(source), source, gray(source)][i],
      boxes,
    }));
    const plain = await Promise.all(
      filtered.map(async ({ source, boxes }) => ({ source: await local.gray(source), boxes })),
    );
    expect(await vision.trainDetector(filtered)).toEqual(await local.trainDetector(plain));
  });
});

test('other tasks run meanwhile', async () => {
  let [turns, isDone] = [0, false];
  void local.trainDetector(EXAMPLES).finally(() => (isDone = true));
  for (; !isDone; turns++) await new Promise(setImmediate);
  expect(turns).toBeGreaterThan(3);
});

test('the heap holds one large photo at a time, filtered or not, and small objects in them are learnt', async () => {
  const size = { width: 4000, height: 3000 };
  const ground = await grayPhoto('graf1', size);
  const { source, boxes } = withBadges(ground, [
    [500, 700, 64],
    [3000, 2000, 80],
  ]);
  const examples = Array.from({ length: 8 }, (_, i) => ({
    source: i % 4 ? crop(source, { x: 0, y: 0, ...size }) : source,
    boxes,
  }));
  const vision = await createVision();
  const trained = await vision.trainDetector(examples);
  expect((await vision.stats()).heapBytes).toBeLessThan(6 * size.width * size.height);
  expect(matches(await vision.detect(source, trained), boxes)).toEqual([0, 1]);
});
