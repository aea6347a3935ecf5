// Where the benchmark's jobs run. A host is `{ load(photos, frames), time(job, rounds), close() }`.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createVision } from 'ocellus';
import { parseCascade } from 'ocellus/parse';
import { bundle } from '../../support/bundle.mjs';
import { models } from '../../support/models.mjs';
import { LIBRARY_SCRIPTS, startBrowser } from '../../support/pages.mjs';
import { ISOLATED } from '../../support/server.mjs';
import { startNative } from './native.mjs';
import { startRunner } from './runner.mjs';

export async function importBuild(dist) {
  const load = (name) => import(pathToFileURL(join(dist, `esm/${name}.js`)));
  // Up to 0.2.0, the Haar model was `face`.
  const haar = existsSync(join(dist, 'esm/models/face-haar.js')) ? 'face-haar' : 'face';
  const loading = ['face', haar, 'face-lbp', 'people'].map(
    async (name) => (await load(`models/${name}`)).default,
  );
  const [face, faceHaar, faceLbp, people] = await Promise.all(loading);
  return { ...(await load('index')), models: { face, faceHaar, faceLbp, people } };
}

export async function nodeHost(cascadeFiles, { python, against }) {
  const [{ cv }, { default: jsfeat }] = await Promise.all([
    import('../../support/opencv.mjs'),
    import('jsfeat'),
  ]);
  const loadCascade = async (name) => readFileSync(cascadeFiles[name], 'utf8');
  const native = python && startNative(python);
  const tools = { cv, jsfeat, parseCascade, loadCascade };
  const runner = await startRunner(
    { createVision, models },
    tools,
    against && (await importBuild(against)),
    native,
  );
  return {
    load: runner.load,
    time: (job, rounds) => runner.time(job.id, rounds),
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
      add('text/javascript', await bundle('test/tools/bench/runner.mjs', 'Bench')),
    ],
    headers: ISOLATED,
  });
  await page.run(async (urls) => {
    const { loadOpenCV } = await import('/node_modules/@opencvjs/web/lib/index.js');
    globalThis.runner = await globalThis.Bench.startRunner(Ocellus, {
      cv: await loadOpenCV(),
      jsfeat: globalThis.jsfeat,
      parseCascade: Ocellus.parseCascade,
      loadCascade: async (name) => (await fetch(urls[name])).text(),
    });
  }, Object.fromEntries(cascadeUrls));
  return {
    // One photo of 12 megapixels would not fit a message to the page.
    load(photos, frames) {
      const served = photos.map(({ data, ...size }) => ({
        ...size,
        url: add('application/octet-stream', data),
      }));
      return page.run(
        async (list, count) => {
          const read = async ({ url, ...size }) => ({
            ...size,
            data: new Uint8Array(await (await fetch(url)).arrayBuffer()),
          });
          globalThis.runner.load(await Promise.all(list.map(read)), count);
        },
        served,
        frames,
      );
    },
    time: (job, rounds) => page.run((...args) => globalThis.runner.time(...args), job.id, rounds),
    close: browser.close,
  };
}

/** OpenCV's stock cascades under `folder`, by name. */
export function findCascades(folder) {
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith('.xml'));
  return Object.fromEntries(files.map((file) => [basename(file, '.xml'), join(folder, file)]));
}
