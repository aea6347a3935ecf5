import { afterEach } from 'vitest';
import { useBrowser } from './backends.mjs';
import { bundle } from './bundle.mjs';
import { LIBRARY_SCRIPTS } from './pages.mjs';

export const kitScript = await bundle('test/support/kit.mjs', 'Kit');

/** A browser whose `openKit` gives a page with the library, its models and `Kit`, for one test. */
export function useKit(engine, chromiumArgs) {
  const browser = useBrowser(engine, chromiumArgs);
  const pages = [];
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.close())));
  browser.openKit = async (options) => {
    const scripts = [...LIBRARY_SCRIPTS, browser.server.add('text/javascript', kitScript)];
    pages.push(await browser.open({ scripts, ...options }));
    return pages.at(-1);
  };
  /** Runs `work` in a new page. */
  browser.run = async (work, ...args) => (await browser.openKit()).run(work, ...args);
  return browser;
}
