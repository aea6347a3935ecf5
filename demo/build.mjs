// Makes a folder that works from any static server, and from file:// with no network.
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { rollup } from 'rollup';
import sharp from 'sharp';
import { sourcePlugins } from '../rollup.config.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));

const COPIED = [
  'demo/index.html',
  'demo/style.css',
  'demo/icon.svg',
  ...['ocellus', 'worker'].map((name) => `dist/${name}.min.js`),
  ...['face', 'face-lbp', 'eye', 'people'].map((name) => `dist/models/${name}.min.js`),
];

/** @returns {import('rollup').Plugin} Photos become data URLs, since a file:// page may not read its neighbours' pixels. */
function embedPhotos() {
  return {
    name: 'embed-photos',
    resolveId: (id) => (id.startsWith('photos/') ? join(root, 'test/fixtures', id) : null),
    async load(id) {
      if (!id.endsWith('.png')) return null;
      const bytes = await sharp(id, { ignoreIcc: true }).webp({ quality: 90, effort: 2 }).toBuffer();
      return `export default 'data:image/webp;base64,${bytes.toString('base64')}';`;
    },
  };
}

/**
 * Needs the library in dist/.
 * @param {string} folder It is replaced.
 */
export async function buildDemo(folder) {
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  for (const file of COPIED) await copyFile(join(root, file), join(folder, basename(file)));
  for (const file of ['LICENSE', 'NOTICE']) await copyFile(join(root, file), join(folder, `${file}.txt`));

  const bundle = await rollup({
    input: join(root, 'demo/main.ts'),
    plugins: [embedPhotos(), ...sourcePlugins()],
  });
  await bundle.write({ file: join(folder, 'demo.js'), format: 'iife' });
  await bundle.close();
}
