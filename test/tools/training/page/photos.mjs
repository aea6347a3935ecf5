// The photos that the two small fits share. Rendering takes most of their time, so WORK keeps them.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pagePhotos } from '../../../scenes/page/varied-photos.mjs';

export async function* keptPhotos() {
  const [folder, work] = process.argv.slice(2);
  if (!work) throw new Error(`Usage: node ${process.argv[1]} PHOTOS WORK`);
  mkdirSync(work, { recursive: true });
  for (const [i, make] of pagePhotos(folder).entries()) {
    const [raw, json] = ['raw', 'json'].map((kind) => join(work, `${i}.${kind}`));
    if (!existsSync(json)) {
      const { photo, ...label } = await make();
      writeFileSync(raw, photo.data);
      writeFileSync(json, JSON.stringify({ width: photo.width, height: photo.height, ...label }));
    }
    const { width, height, ...label } = JSON.parse(readFileSync(json, 'utf8'));
    yield { ...label, photo: { data: readFileSync(raw), width, height, channels: 3, stride: 3 * width } };
  }
}

/** `name` is that of a file in ts/ops/page/weights, and of the script that fits it. */
export function writeWeights(name, source) {
  const file = new URL(`../../../../ts/ops/page/weights/${name}.ts`, import.meta.url);
  writeFileSync(file, `// Written by test/tools/training/page/fit-${name}.mjs.\n\n${source}\n`);
}
