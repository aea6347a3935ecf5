// Makes a folder that works from any static server, and from file:// with no network.
import { cp, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import sharp from 'sharp';
import { sourcePlugins } from '../rollup.config.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

/** They keep their paths, so that the code that the demo shows also runs in this folder. */
const SCRIPTS = [
  ...['ocellus', 'worker'].map((name) => `dist/${name}.min.js`),
  ...['face', 'face-haar', 'face-lbp', 'eye', 'people'].map((name) => `dist/models/${name}.min.js`),
];

/** @returns {import('rollup').Plugin} Samples become data URLs, since a file:// page may not read its neighbours' pixels. */
function embedSamples() {
  /** @type {(type: string, bytes: Buffer) => string} */
  const asModule = (type, bytes) => `export default 'data:${type};base64,${bytes.toString('base64')}';`;
  return {
    name: 'embed-samples',
    resolveId: (id) => (id.startsWith('photos/') ? join(root, 'test/fixtures', id) : null),
    async load(id) {
      if (id.endsWith('.webm')) return asModule('video/webm', await readFile(id));
      if (!/\.(png|jpg)$/.test(id)) return null;
      const photo = sharp(id, { ignoreIcc: true }).webp({ quality: 90, effort: 2 });
      return asModule('image/webp', await photo.toBuffer());
    },
  };
}

/**
 * Needs the library in dist/.
 * @param {string} folder It is replaced.
 */
export async function buildDemo(folder) {
  await rm(folder, { recursive: true, force: true });
  for (const file of SCRIPTS) await cp(join(root, file), join(folder, file));
  for (const file of ['index.html', 'icon.svg', 'styles']) {
    await cp(join(root, 'demo', file), join(folder, file), { recursive: true });
  }
  for (const file of ['LICENSE', 'NOTICE']) await cp(join(root, file), join(folder, `${file}.txt`));

  const bundle = await rollup({
    input: join(root, 'demo/main.ts'),
    plugins: [embedSamples(), ...sourcePlugins()],
  });
  await bundle.write({ file: join(folder, 'demo.js'), format: 'iife' });
  await bundle.close();
}
