import { beforeAll, describe, test } from 'vitest';
import { BACKENDS, useBrowser } from '../support/backends.mjs';
import { bundle } from '../support/bundle.mjs';
import { ENGINES } from '../support/engines.mjs';
import { LIBRARY_SCRIPTS } from '../support/pages.mjs';
import { caseNames } from './table.mjs';

const table = await bundle('test/conformance/table.mjs', 'Conformance');

describe.each(ENGINES)('%s', (engine) => {
  const browser = useBrowser(engine);

  describe.each(BACKENDS)('%s', (backend) => {
    let page;
    beforeAll(async () => {
      page = await browser.open({
        scripts: [...LIBRARY_SCRIPTS, browser.server.add('text/javascript', table)],
        before: backend === 'webgl2' ? () => delete globalThis.WebAssembly : undefined,
      });
      await page.run(
        async (backend) => void (globalThis.vision = await Ocellus.createVision({ backend })),
        backend,
      );
      return () => page.close();
    });

    // It comes first, so that the table meets optimised code.
    if (backend !== 'webgl2') {
      test('the first answers hold while the engine optimises the code', () =>
        page.run(() => Conformance.checkWhileWarming(globalThis.vision, Ocellus.models)));
    }

    test.each(caseNames(backend))('%s', (name) =>
      page.run((name, backend) => Conformance.runCase(name, globalThis.vision, backend), name, backend),
    );
  });
});
