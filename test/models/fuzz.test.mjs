// Seeded mutants of files and of models. Each is refused by name, or is a model that the kernels can run.
import { createVision, VisionError } from 'ocellus';
import { parseCascade, parseHogModel } from 'ocellus/parse';
import { expect, test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { WASM_BACKENDS } from '../support/backends.mjs';
import { chancesOf, MUTANTS } from '../support/mutants.mjs';
import { CASCADE_KINDS, cascadeXml, peopleFile, storageFile } from './samples.mjs';

const NUMBERS = [
  0,
  1,
  -1,
  2,
  -2,
  3,
  0.5,
  7,
  19,
  24,
  255,
  256,
  257,
  1e9,
  -1e9,
  2 ** 31,
  -(2 ** 31),
  1e-45,
  3e38,
];
const JUNK = [...NUMBERS, NaN, Infinity, null, undefined, '1', [], {}];

const visions = await Promise.all(WASM_BACKENDS.map((backend) => createVision({ backend })));
const picture = makeSource({ width: 77, height: 133, channels: 1, content: 'patches', seed: 3 });

function mutators(seed) {
  const { random, below, pick } = chancesOf(seed);

  function replaceOne(text, pattern, replace) {
    // Early matches are favoured, since a file's geometry comes before its long lists.
    const matches = [...text.matchAll(pattern)];
    const { 0: match, index } = matches[Math.floor(random() ** 3 * matches.length)];
    return text.slice(0, index) + replace(match) + text.slice(index + match.length);
  }
  const number = /(?<=[\s>])-?\d[\d.e+-]*/g;
  const textEdits = [
    (text) => replaceOne(text, number, () => pick(NUMBERS)),
    (text) => replaceOne(text, number, (word) => Number(word) + pick([-1, 1])),
    (text) => replaceOne(text, /[^\n]+\n/g, (line) => pick(['', line + line])),
    (text) => replaceOne(text, /<(\w+)>[^<]*<\/\1>|\w+"?: .*/g, (item) => pick(['', item + item, '<_/>'])),
    (text) => replaceOne(text, /\S/g, () => pick([...'<>&/-_ .e[]:*!#\0é'])),
    (text) => text.slice(0, below(text.length)),
  ];
  const listEdits = [
    (list) => list.with(below(list.length), pick(JUNK)),
    (list) => list.map((value) => (random() < 3 / list.length ? value + pick([-1, 1]) : value)),
    (list) => list.map(() => pick([-1e9, 0, 1e9])),
    (list) => list.toSpliced(below(list.length), 1),
    (list) => list.toReversed(),
  ];
  return {
    text: (text) => pick(textEdits)(text),
    model(model) {
      const [key, value] = pick(Object.entries(model));
      return { ...model, [key]: Array.isArray(value) ? pick(listEdits)(value) : pick(JUNK) };
    },
  };
}

/** Whether the model ran. For cascades both builds must then agree, which stray reads and overflows would not let them. */
async function runs(makeModel, isExact) {
  let results;
  try {
    const model = makeModel();
    results = await Promise.all(
      visions.map((vision) => vision.detect(picture, model, { minNeighbors: 0, scaleFactor: 1.3 })),
    );
  } catch (error) {
    if (error instanceof VisionError && error.code === 'invalid-model') return false;
    throw error;
  }
  expect(results.flat().filter(({ score }) => !Number.isFinite(score))).toEqual([]);
  if (isExact) expect(JSON.stringify(results[0])).toBe(JSON.stringify(results[1]));
  return true;
}

const withoutComments = (text) => text.replace(/<!--.*?-->/gs, '');

test.each([
  ...CASCADE_KINDS.map((kind) => [kind, withoutComments(cascadeXml(kind)), parseCascade, true]),
  ...['converted.yml', 'old-format.json'].map((name) => [name, storageFile(name), parseCascade, true]),
  ...['xml', 'yml'].map((extension) => [`people.${extension}`, peopleFile(extension), parseHogModel]),
])('mutants of %s', async (name, text, parse, isExact) => {
  const model = parse(text);
  const makers = { file: (mutate) => parse(mutate.text(text)), model: (mutate) => mutate.model(model) };
  for (const [what, make] of Object.entries(makers)) {
    const accepted = [];
    for (let seed = 1; seed <= MUTANTS; seed++) {
      const ran = runs(() => make(mutators(seed)), isExact);
      accepted.push(await ran.catch((cause) => Promise.reject(new Error(`${what} ${seed}`, { cause }))));
    }
    expect(new Set(accepted), `${what} mutants of ${name} should go both ways`).toEqual(
      new Set([true, false]),
    );
  }
});
