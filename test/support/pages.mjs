// Pages that load the built script-tag files, in any engine.
import { launch } from './engines.mjs';
import { serve } from './server.mjs';
import { decode, encode } from './wire.mjs';

export const LIBRARY_SCRIPTS = [
  '/dist/ocellus.min.js',
  ...['face', 'face-haar', 'face-lbp', 'people'].map((name) => `/dist/models/${name}.min.js`),
];

/** Starts an engine and a server for the project's folder. */
export async function startBrowser(engine, chromiumArgs) {
  const [browser, server] = await Promise.all([launch(engine, chromiumArgs), serve()]);

  async function visit(url) {
    const tab = await browser.newTab();
    await tab.goto(url);
    return { run: (work, ...args) => runInTab(tab, work, args), close: () => tab.close() };
  }

  return {
    server,
    visit,
    /**
     * `before` is a function that runs ahead of the library, to take things away from the page.
     * `page.run(work, ...args)` runs a self-contained function there; what it throws keeps its `code`.
     */
    open({ scripts = ['/dist/ocellus.min.js'], before, headers } = {}) {
      const sources = before ? [server.add('text/javascript', `(${before})()`), ...scripts] : scripts;
      const tags = sources.map((source) => `<script src="${source}"></script>`).join('');
      const html = `<!doctype html><meta charset="utf-8"><body>${tags}`;
      return visit(server.origin + server.add('text/html', html, headers));
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

async function runInTab(tab, work, args) {
  const { result, error } = decode(
    await tab.evaluate(`(async () => {
      try {
        return (${encode})({ result: await (${work})(...(${decode})(${JSON.stringify(encode(args))})) });
      } catch (error) {
        return (${encode})({ error: { name: error?.name, code: error?.code, message: error?.message ?? String(error) } });
      }
    })()`),
  );
  if (error) throw Object.assign(new Error(error.message), error);
  return result;
}
