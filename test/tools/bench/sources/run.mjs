// npm run bench:sources -- [CALL ...] [--quick] [--sources raw,canvas,image,blob,video] [--sizes 640x480,4000x3000,own]
//                          [--photo FILE] [--engine NAME] [--backend NAME] [--dist FOLDER]
// Every public call by source, on the page and through the worker, beside its floor. --photo names a JPEG to use in
// place of the collage, and the size `own` takes that file as it is. --dist times another build.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { bundle } from '../../../support/bundle.mjs';
import { LIBRARY_SCRIPTS, startBrowser } from '../../../support/pages.mjs';
import { ISOLATED } from '../../../support/server.mjs';

const text = (fallback) => ({ type: 'string', default: fallback });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean' },
    sources: text(),
    sizes: text(),
    photo: text(),
    backend: text(),
    engine: text('chromium'),
    dist: text('dist'),
  },
});

const browser = await startBrowser(values.engine);
try {
  const { add } = browser.server;
  const scripts = [
    ...['/dist/worker.min.js', ...LIBRARY_SCRIPTS].map((path) =>
      readFileSync(join(values.dist, path.replace('/dist/', ''))),
    ),
    await bundle('test/tools/bench/sources/table.mjs', 'Table'),
  ];
  const page = await browser.open({
    scripts: scripts.map((script) => add('text/javascript', script)),
    headers: ISOLATED,
  });
  await page.run(
    (options) => {
      const start = (lines) => {
        globalThis.Table.timeSources(options, (line) => lines.enqueue(line)).then(
          () => lines.close(),
          (error) => lines.error(error),
        );
      };
      globalThis.report = new ReadableStream({ start }).getReader();
    },
    {
      quick: values.quick,
      backend: values.backend,
      calls: positionals.length > 0 ? positionals : undefined,
      sources: values.sources?.split(','),
      sizes: values.sizes?.split(','),
      photo: values.photo && add('image/jpeg', readFileSync(values.photo)),
      photos: '/test/fixtures/photos',
      videos: '/test/fixtures',
    },
  );
  const nextLine = () => page.run(() => globalThis.report.read());
  for (let line = await nextLine(); !line.done; line = await nextLine()) console.log(line.value);
} finally {
  await browser.close();
}
