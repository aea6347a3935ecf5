// Shows that the sanitizers are really there, and that the library runs on their builds.
import { createVision } from 'ocellus';
import { expect, onTestFinished, test } from 'vitest';
import { startBuild } from './loader.mjs';

async function reportOf(simd, misuse) {
  // A sanitizer's exit sets the exit code of this process.
  onTestFinished(() => void (process.exitCode = 0));
  const lines = [];
  const exports = await startBuild(simd, (line) => lines.push(line));
  expect(() => misuse(exports)).toThrow();
  return lines.join('\n');
}

test.each([true, false])('writing past a buffer is caught (SIMD: %s)', async (simd) => {
  const report = await reportOf(simd, ({ arena_allocate, gray_pixels }) =>
    gray_pixels(arena_allocate(1024), 4, false, arena_allocate(128), 256),
  );
  expect(report).toMatch(/AddressSanitizer: heap-buffer-overflow/);
});

test.each([true, false])('signed overflow is caught (SIMD: %s)', async (simd) => {
  const report = await reportOf(simd, ({ new_image, pyr_down }) =>
    pyr_down(new_image(64, 4), new_image(32, 2), 0, 2 ** 31 - 1, 0, 0, 0, 0, 2),
  );
  expect(report).toMatch(/signed integer overflow/);
});

test('the library has loaded a sanitized build, which its shadow memory gives away', async () => {
  expect((await (await createVision()).stats()).heapBytes).toBeGreaterThan(2 ** 26);
});
