// Writes test/fixtures/0.2.0: what that version stored, and what it answered. They are never written again.
// Usage: node test/compatibility/record-0.2.0.mjs FOLDER
import { writeFileSync } from 'node:fs';
import { sheet } from '../scenes/page/sheet.mjs';
import { fixturePath, photo } from '../support/fixtures.mjs';
import { folder, load, store, storeSamples } from './recording.mjs';
import { asStored, digestOf, namesOf } from './uses.mjs';

const PHOTOS = ['astronaut', 'camera', 'street', 'coffee'];
const ENTRIES = ['index', 'corners', 'detect', 'align', 'parse', 'worker'];
const RECIPES = ['alignment', 'augmented-reality', 'counting', 'models', 'react', 'scanning'];

const vision = await (await load('index')).createVision();
const models = {};
for (const name of ['face', 'face-lbp', 'eye', 'people']) {
  const model = (await load(`models/${name}`)).default;
  models[name] = { defaults: asStored(model.defaults), digest: digestOf(model), found: {} };
  for (const each of PHOTOS) models[name].found[each] = await vision.detect(await photo(each), model);
}
store('0.2.0/models', models);

// As JSON.stringify leaves them, with each typed array as an object.
const box = await photo('box');
store('0.2.0/results', {
  features: await vision.orb(box, { maxFeatures: 150 }),
  page: await vision.findPage(sheet().photo),
});
writeFileSync(fixturePath('0.2.0/box.target'), await vision.prepareTarget(box));
store('0.2.0/names', Object.fromEntries(ENTRIES.map((entry) => [entry, namesOf(folder, entry)])));
storeSamples('0.2.0', ['README.md', 'docs/recipes.md', ...RECIPES.map((name) => `docs/recipes/${name}.md`)]);
