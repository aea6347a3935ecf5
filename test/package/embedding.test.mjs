// The text that a bundle holds gives back the committed modules, byte for byte.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import align from 'kernels:align';
import corners from 'kernels:corners';
import detect from 'kernels:detect';
import index from 'kernels:index';
import lzma from 'lzma-purejs';
import { expect, test, vi } from 'vitest';
import { loadModule } from '../../ts/backends/wasm/loader';

test.each(Object.entries({ corners, detect, align, index }))(
  '%s compiles the committed bytes',
  async (entry, modules) => {
    const compile = vi.spyOn(WebAssembly, 'compile');
    for (const build of ['simd', 'scalar']) {
      await loadModule(modules, build === 'simd');
      const committed = readFileSync(`cpp/built/${entry}.${build}.wasm`);
      expect(committed.equals(compile.mock.lastCall[0]), build).toBe(true);
    }
    compile.mockRestore();
  },
);

test('the decoder gives either part of any bytes', async () => {
  const compile = vi.spyOn(WebAssembly, 'compile').mockResolvedValue();
  const bytes = fc
    .constantFrom(1, 5, 255)
    .chain((max) => fc.uint8Array({ max, minLength: 1, maxLength: 2000, size: 'max' }));
  await fc.assert(
    fc.asyncProperty(bytes, bytes, fc.boolean(), async (first, second, wantsFirst) => {
      const both = Buffer.concat([first, second]);
      const stream = Buffer.from(lzma.compressFile(both, undefined, { lc: 3, lp: 0, pb: 0, d: 12 })).toString(
        'base64',
      );
      await loadModule({ ...index, stream, simdEnd: first.length, scalarEnd: both.length }, wantsFirst);
      expect(compile.mock.lastCall[0]).toEqual(wantsFirst ? first : second);
    }),
  );
  compile.mockRestore();
});
