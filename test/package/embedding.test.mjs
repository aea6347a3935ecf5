// The text that a bundle holds gives back the committed modules, byte for byte.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { applyDelta, makeDelta } from '../../ts/backends/wasm/delta.mjs';
import { loadModule } from '../../ts/backends/wasm/loader';

test.each(['corners', 'detect', 'align', 'index'])('%s compiles the committed bytes', async (entry) => {
  const packed = async (build) => (await import(`../../cpp/built/${entry}.${build}.wasm`)).default;
  const modules = { simd: await packed('simd'), scalar: await packed('scalar') };
  const compile = vi.spyOn(WebAssembly, 'compile');
  for (const build of ['simd', 'scalar']) {
    await loadModule(modules, build === 'simd');
    const committed = readFileSync(`cpp/built/${entry}.${build}.wasm`);
    expect(committed.equals(compile.mock.lastCall[0]), build).toBe(true);
  }
  compile.mockRestore();
});

test('a delta gives back any target, from any base', () => {
  const bytes = fc.uint8Array({ max: 1, maxLength: 600, size: 'max' });
  fc.assert(
    fc.property(bytes, bytes, (base, target) => {
      expect(applyDelta(base, makeDelta(base, target))).toEqual(target);
    }),
  );
});
