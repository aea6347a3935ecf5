// An error's stack leads back to the code that made the call.
import { createVision, invertMatrix, transformPoints, VisionError } from 'ocellus';
import { parseCascade, parseHogModel } from 'ocellus/parse';
import { createWorkerVision } from 'ocellus/worker';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/backends.mjs';
import { ENGINES } from '../support/engines.mjs';

/** Runs in Node and in pages. No caller awaits, so no engine can add its frame afterwards. */
async function stacksOfFailures(create) {
  const vision = await create();
  const image = { data: new Uint8Array(16), width: 4, height: 4 };
  const failures = {
    option: () => vision.fast(image, { region: { x: 'left' } }),
    source: () => vision.gray({ ...image, width: 5 }),
    running: () => vision.hog(image),
    aborted: () => vision.gray(image, { signal: AbortSignal.abort() }),
    starting: () => create({ backend: 'quantum' }),
    disposed: () =>
      [vision.gray(image), vision.gray(image), vision.dispose()].map(
        (call) => (call.catch(() => {}), call),
      )[1],
  };
  const stacks = {};
  for (const [name, call] of Object.entries(failures)) {
    const usersFunction = () => [call()];
    stacks[name] = await usersFunction()[0].catch((error) => error.stack);
  }
  return stacks;
}

function expectCallersFrames(stacks) {
  expect(Object.keys(stacks)).toHaveLength(6);
  for (const [name, stack] of Object.entries(stacks)) expect(stack, name).toContain('usersFunction');
}

test.each([createVision, createWorkerVision])('in Node (%#)', async (create) =>
  expectCallersFrames(await stacksOfFailures(create)),
);

describe.each(ENGINES)('in %s', (engine) => {
  const browser = useBrowser(engine);

  test.each(['createVision', 'createWorkerVision'])('through %s', async (create) => {
    const program = `globalThis.stacks = () => (${stacksOfFailures})(Ocellus.${create});`;
    const scripts = [
      '/dist/ocellus.min.js',
      '/dist/worker.min.js',
      browser.server.add('text/javascript', program),
    ];
    const page = await browser.open({ scripts });
    expectCallersFrames(await page.run(() => globalThis.stacks()));
  });
});

test.each([
  () => invertMatrix([1, 2, 'three', 4, 5, 6, 7, 8, 9]),
  () => transformPoints([1, 0, 0, 0, 1, 0, 0, 0, 1], { x: [1], y: [NaN] }),
  () => parseCascade('<opencv_storage><cascade><stages/></cascade></opencv_storage>'),
  () => parseHogModel('{ "hog": { "winSize": "large" } }'),
])('from the plain function in %s', (call) => {
  const usersFunction = () => [call()];
  expect(usersFunction).toThrow(VisionError);
  expect(usersFunction).toThrow(expect.objectContaining({ stack: expect.stringContaining('usersFunction') }));
});
