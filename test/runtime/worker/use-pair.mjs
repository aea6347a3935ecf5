import { afterEach } from 'vitest';
import { kitScript } from '../../support/use-kit.mjs';
import { useBrowser } from '../../support/backends.mjs';
import { LIBRARY_SCRIPTS } from '../../support/pages.mjs';

/** Records in `workers` each worker that the page starts. */
function watchWorkers() {
  globalThis.workers = [];
  globalThis.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      globalThis.workers.push(this);
    }
  };
}

/**
 * A browser for tests of the worker. Its `run(work, ...args)` calls `work({ local, remote }, ...args)` in a new
 * page, with an instance on the page's thread and one in a worker, to which `options` go.
 */
export function usePair(engine, chromiumArgs) {
  const browser = useBrowser(engine, chromiumArgs);
  const pages = [];
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));

  browser.openPage = async (headers) => {
    const kit = browser.server.add('text/javascript', kitScript);
    const scripts = ['/dist/worker.min.js', ...LIBRARY_SCRIPTS, kit];
    pages.push(await browser.open({ scripts, before: watchWorkers, headers }));
    return pages.at(-1);
  };
  browser.runWith = async (options, work, ...args) => {
    const page = await browser.openPage();
    const start = async (options) => ({
      local: await Ocellus.createVision({ backend: 'wasm-simd' }),
      remote: await Ocellus.createWorkerVision({ backend: 'wasm-simd', ...options }),
    });
    return page.run(`async (options, args) => (${work})(await (${start})(options), ...args)`, options, args);
  };
  browser.run = (work, ...args) => browser.runWith({}, work, ...args);
  /** The address of a worker that runs `prelude` ahead of the library's script. */
  browser.threadAfter = (prelude) =>
    browser.server.add('text/javascript', `(${prelude})(); importScripts('/dist/worker-thread.js');`);
  return browser;
}
