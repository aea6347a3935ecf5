import type { DeviceFacts } from '../api/vision';
import { toVisionError } from '../core/errors';
import { Backends } from './backends';

/** Tries WebAssembly, SIMD and WebGL2 on a known answer, and reports what it found. It keeps nothing open. */
export async function probe(): Promise<DeviceFacts> {
  const backends = new Backends();
  const { facts } = backends;
  try {
    if (facts.simd === 'untested') await backends.startCpu(true);
    if (facts.wasm === 'untested') await backends.startCpu(false);
    if (facts.wasm !== 'works') facts.simd = 'missing';
    while (facts.webgl2 === 'untested') await backends.prepareGpu(['gray']);
    return { ...facts };
  } catch (error) {
    throw toVisionError(error);
  } finally {
    backends.dispose();
  }
}
