// Writes test/fixtures/0.2.0/verifiers.json.gz: the `defaults` of that version's models, and what it found with them.
// Usage: node test/compatibility/record-verifiers.mjs FOLDER, where FOLDER holds a built copy of 0.2.0.
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { fixturePath, photo } from '../support/fixtures.mjs';
import { asStored } from './uses.mjs';

const PHOTOS = ['astronaut', 'camera', 'street', 'coffee'];

const load = (entry) => import(pathToFileURL(`${process.argv[2]}/dist/esm/${entry}.js`));
const vision = await (await load('index')).createVision();
const recording = {};
for (const name of ['face', 'eye', 'people']) {
  const model = (await load(`models/${name}`)).default;
  recording[name] = asStored({ defaults: model.defaults, found: {} });
  for (const each of PHOTOS) recording[name].found[each] = await vision.detect(await photo(each), model);
}
writeFileSync(fixturePath('0.2.0/verifiers.json.gz'), gzipSync(JSON.stringify(recording), { level: 9 }));
