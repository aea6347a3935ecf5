import { forCallerLater } from '../base/errors';
import { Backends } from './backends';
import type { Library } from './operation';
import type { DeviceFacts } from './types';

export function probeFor(library: Library): Promise<DeviceFacts> {
  return forCallerLater(() => tryBackends(library));
}

async function tryBackends(library: Library): Promise<DeviceFacts> {
  const backends = new Backends(library);
  const { facts } = backends;
  try {
    if (facts.simd === 'untested') await backends.startCpu(true);
    if (facts.wasm === 'untested') await backends.startCpu(false);
    if (facts.wasm !== 'works') facts.simd = 'missing';
    while (backends.hasShaders && facts.webgl2 === 'untested')
      await backends.prepareGpu(backends.startChecks('webgl2'));
    return { ...facts };
  } finally {
    backends.dispose();
  }
}
