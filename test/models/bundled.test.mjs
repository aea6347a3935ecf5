import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import eye from 'ocellus/models/eye';
import faceHaar from 'ocellus/models/face-haar';
import faceLbp from 'ocellus/models/face-lbp';
import people from 'ocellus/models/people';
import { parseCascade, parseHogModel } from 'ocellus/parse';
import { describe, expect, test } from 'vitest';
import { packList, unpackList } from '../../ts/models/packed-model.mjs';
import { cascadeXml, peopleFile } from './samples.mjs';

const stockFolder = process.env.OCELLUS_CASCADES;

/** Each digest is of the parsed stock file, so that the whole model is checked where that file is absent. */
const CASCADES = [
  ['face-haar', faceHaar, 'haarcascades/haarcascade_frontalface_default.xml', '6f82da49c6a4d55922933bed'],
  ['face-lbp', faceLbp, 'lbpcascades/lbpcascade_frontalface.xml', '35a07f80070bec5f8109bd72'],
  ['eye', eye, 'haarcascades/haarcascade_eye.xml', '08aa40ba7ae98cb236265efb'],
];

const parseStock = (file) => parseCascade(readFileSync(join(stockFolder, file)));

test.each(CASCADES)('%s equals the parsed stock file', (_, { defaults, ...model }, file, digest) => {
  expect(defaults).toBeDefined();
  expect(createHash('sha256').update(JSON.stringify(model)).digest('hex').slice(0, 24)).toBe(digest);
  if (stockFolder) expect(model).toStrictEqual(parseStock(file));
});

test('face-haar starts with the stages of stumps.xml', () => {
  for (const [key, value] of Object.entries(parseCascade(cascadeXml('stumps'))))
    expect(Array.isArray(value) ? faceHaar[key].slice(0, value.length) : faceHaar[key], key).toEqual(value);
});

test('people equals the parsed file, but for its defaults', () =>
  expect(people).toStrictEqual({ ...parseHogModel(peopleFile('xml')), defaults: people.defaults }));

test.runIf(stockFolder)('all 22 stock cascades parse', () => {
  const files = ['haarcascades', 'lbpcascades'].flatMap((kind) =>
    readdirSync(join(stockFolder, kind)).map((file) => join(kind, file)),
  );
  expect(files.map((file) => parseStock(file).version)).toEqual(Array(22).fill(1));
});

test('packing loses nothing', () => {
  const floats = fc.float({ noNaN: true, noDefaultInfinity: true }).map((number) => number + 0);
  const lists = [floats, fc.integer(), fc.integer({ min: -1, max: 1 })].map((item) =>
    fc.array(item, { size: 'medium' }),
  );
  const roundTrip = (list) => void expect(unpackList(packList(list))).toEqual(list);
  fc.assert(fc.property(fc.oneof(...lists), roundTrip), { seed: 1, numRuns: 500 });
});

describe('the built files', () => {
  const wordsOf = (file) => readFileSync(file, 'utf8').replace(/\s+/g, ' ');

  test.each([
    ['face', 80],
    ['face-haar', 60],
  ])('hold %s in at most %d KB gzipped', (name, most) => {
    expect(gzipSync(readFileSync(`dist/models/${name}.min.js`)).length).toBeLessThanOrEqual(1000 * most);
  });

  test.each(['face-haar', 'face-lbp', 'eye', 'people'])('all carry the whole licence of %s', (name) => {
    const [, licence] = /\/\*!(.*?)\*\//s.exec(wordsOf(`ts/models/bundled/${name}.ts`));
    expect(licence).toMatch(/Copyright.*Redistribution.*such damage/is);
    for (const file of [`models/${name}.min.js`, `esm/models/${name}.js`, `cjs/models/${name}.cjs`])
      expect(wordsOf(`dist/${file}`).includes(licence), file).toBe(true);
  });
});
