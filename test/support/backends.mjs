import { createVision } from 'ocellus';
import { afterAll, beforeAll } from 'vitest';
import { pinned } from '../conformance/pinned.mjs';
import { startBrowser } from './pages.mjs';

export const WASM_BACKENDS = ['wasm-simd', 'wasm'];
export const BACKENDS = [...WASM_BACKENDS, 'webgl2'];

/** Starts a browser for the enclosing suite. Its fields are there once tests run. */
export function useBrowser(engine = 'chromium', chromiumArgs = []) {
  const browser = {};
  beforeAll(async () => void Object.assign(browser, await startBrowser(engine, chromiumArgs)));
  afterAll(() => browser.close?.());
  return browser;
}

/**
 * An instance for the enclosing suite, whose every call proves that it ran on `backend`. WebAssembly runs in
 * Node. WebGL2 runs in a Chromium page that has no WebAssembly, and its absence there is a failure.
 */
export function useVision(backend) {
  let vision;
  if (backend === 'webgl2') {
    const browser = useBrowser();
    beforeAll(async () => {
      const page = await browser.open({ before: () => delete globalThis.WebAssembly });
      await page.run(
        async () => void (globalThis.vision = await Ocellus.createVision({ backend: 'webgl2' })),
      );
      const call = (method, args) => globalThis.vision[method](...args);
      vision = forward((method, args) => page.run(call, method, args));
    });
  } else {
    beforeAll(async () => void (vision = await createVision({ backend })));
    afterAll(() => vision?.dispose());
  }
  return pinned(
    forward((method, args) => vision[method](...args)),
    backend,
  );
}

function forward(call) {
  const method = (_, name) => (name === 'then' ? undefined : (...args) => call(name, args));
  return new Proxy({}, { get: method });
}
