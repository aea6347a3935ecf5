// A long call gives the page turns, and can be stopped while it runs. The clock is a mock, so nothing is timed.
import { createVision } from 'ocellus';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { models } from '../support/models.mjs';

const portrait = await grayPhoto('astronaut', { width: 256, height: 256 });

describe.each(['faceHaar', 'people'])('detecting %s on a slow device', (name) => {
  const detect = (vision, source, options) =>
    vision.detect(source, models[name], { minNeighbors: 0, ...options });
  let vision, expected;
  beforeEach(async () => {
    vision = await createVision();
    expected = await detect(vision, portrait);
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 30));
  });
  afterEach(() => vi.restoreAllMocks());

  test('lets other tasks run, and no longer needs its source', async () => {
    const source = structuredClone(portrait);
    let [turns, isDone] = [0, false];
    const pending = detect(vision, source).finally(() => (isDone = true));
    source.data.fill(0);
    for (; !isDone; turns++) await new Promise(setImmediate);
    assertSame(await pending, expected);
    expect(turns).toBeGreaterThan(3);
  });

  test('is stopped by its signal, and the next call is right', async () => {
    const controller = new AbortController();
    const pending = detect(vision, portrait, { signal: controller.signal });
    controller.abort('Enough');
    await expect(pending).rejects.toMatchObject({ code: 'aborted', cause: 'Enough' });
    assertSame(await detect(vision, portrait), expected);
  });
});
