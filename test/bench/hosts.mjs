// Where the benchmark's jobs run. A host is `{ time(job, images, rounds), close() }`.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createVision } from 'ocellus';
import { parseCascade } from 'ocellus/parse';
import { bundle } from '../support/bundle.mjs';
import { models } from '../support/models.mjs';
import { LIBRARY_SCRIPTS, startBrowser } from '../support/pages.mjs';
import { ISOLATED } from '../support/server.mjs';
import { startNative } from './native.mjs';
import { timeJob } from './suite.mjs';

export async function nodeHost(cascadeFiles, python) {
  const [{ cv }, { default: jsfeat }] = await Promise.all([
    import('../support/opencv.mjs'),
    import('jsfeat'),
  ]);
  const [simd, scalar] = await Promise.all(['wasm-simd', 'wasm'].map((backend) => createVision({ backend })));
  const loadCascade = async (name) => readFileSync(cascadeFiles[name], 'utf8');
  const kit = { cv, jsfeat, models: { ...models, parseCascade }, loadCascade, vision: simd };
  const native = python && startNative(python, cascadeFiles);
  return {
    async time(job, images, rounds) {
      const contender = await native?.prepare(job.id, images);
      return timeJob(
        job,
        { ...kit, ...images },
        { simd, scalar },
        contender ? { native: contender } : {},
        rounds,
      );
    },
    close: () => native?.close(),
  };
}

export async function browserHost(cascadeFiles, engine) {
  const browser = await startBrowser(engine);
  const add = (type, text) => browser.server.add(type, text);
  const cascadeUrls = Object.entries(cascadeFiles).map(([name, file]) => [
    name,
    add('text/xml', readFileSync(file)),
  ]);
  const page = await browser.open({
    scripts: [
      ...LIBRARY_SCRIPTS,
      '/dist/parse.min.js',
      '/node_modules/jsfeat/build/jsfeat.js',
      add(
        'text/javascript',
        `var cascadeUrls = ${JSON.stringify(Object.fromEntries(cascadeUrls))};
        var openCvReady = import('/node_modules/@opencvjs/web/lib/index.js').then((module) => module.loadOpenCV());`,
      ),
      add('text/javascript', await bundle('test/bench/in-page.mjs', 'Bench')),
    ],
    headers: ISOLATED,
  });
  return {
    time: (job, images, rounds) =>
      page.run((...args) => globalThis.Bench.timeJobInPage(...args), job.id, images, rounds),
    close: browser.close,
  };
}

/** OpenCV's stock cascades under `folder`, by name. */
export function findCascades(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.xml'));
  return Object.fromEntries(files.map((file) => [basename(file, '.xml'), join(folder, file)]));
}
