// What holds for both parsers: other kinds of file are named, and no file costs much.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { parseCascade, parseHogModel } from 'ocellus/parse';
import { describe, expect, test } from 'vitest';
import { expectThrown } from '../support/refusal.mjs';
import { COSTLY_FILES, MAX_LENGTH, MAX_TOKENS } from './costly-files.mjs';
import { cascadeXml, peopleFile, storageFile } from './samples.mjs';

describe.each([parseCascade, parseHogModel].map((parse) => [parse.name, parse]))('%s', (_, parse) => {
  test.each(['xml', 'yml', 'json'])('names SVM::save, and the way to a model, for svm.%s', (extension) =>
    expectThrown(
      () => parse(storageFile(`svm.${extension}`)),
      /SVM::save.*setSVMDetector.*HOGDescriptor\.save.*parseHogModel/,
      'invalid-model',
    ),
  );

  test.each([
    ['a path', 'models/face.xml', /not a path/],
    [
      'a Git LFS pointer',
      'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n',
      /holds no model/,
    ],
    [
      'a stage of unfinished training',
      '<opencv_storage><stage0><maxWeakCount>3</maxWeakCount></stage0></opencv_storage>',
      /holds no model/,
    ],
    ['a parsed cascade', JSON.stringify(parseCascade(cascadeXml('lbp'))), /use JSON.parse/],
    ['a parsed HOG model', JSON.stringify(parseHogModel(peopleFile('yml'))), /use JSON.parse/],
    ['UTF-16', Buffer.from(`\ufeff${cascadeXml('lbp')}`, 'utf16le'), /UTF-16: save it as text, in UTF-8/],
    ['a YAML alias', 'a: &a [1, 2]\nb: [*a, *a]', /alias/],
    ['endless YAML nesting', '['.repeat(100_000), /not well-formed YAML/],
  ])('refuses %s by name', (_, file, words) => expectThrown(() => parse(file), words, 'invalid-model'));

  test('refuses a file over 6 MB', () => {
    for (const file of [new Uint8Array(MAX_LENGTH + 1), ' '.repeat(MAX_LENGTH + 1)])
      expectThrown(() => parse(file), 'over 6 MB', 'too-large');
  });

  test.each(['<a/>', '<a b=""/>', '- 1\n', '{},'])('refuses too many of %j', (unit) =>
    expectThrown(() => parse(unit.repeat(MAX_TOKENS + 1)), 'tags and values', 'too-large'),
  );
});

test("with only the language's own globals, as under jsdom, a string is parsed and bytes are explained", () => {
  const scope = {};
  runInNewContext(readFileSync('dist/parse.min.js', 'utf8'), scope);
  const bare = scope.Ocellus;
  for (const text of [cascadeXml('lbp'), storageFile('old-format.json')])
    expect(bare.parseCascade(text)).toEqual(parseCascade(text));
  expect(bare.parseHogModel(peopleFile('yml'))).toEqual(parseHogModel(peopleFile('yml')));
  expectThrown(
    () => bare.parseCascade(Buffer.from(cascadeXml('lbp'))),
    /TextDecoder.*as a string/,
    'unsupported',
  );
});

// A file that took quadratic time would run for hours.
test.each(Object.keys(COSTLY_FILES))('a file of %s is parsed within 500 MB', (name) => {
  const output = execFileSync(process.execPath, ['test/models/costly-files.mjs', name], { timeout: 120_000 });
  const { code, megabytes } = JSON.parse(output);
  expect(code).toBe('invalid-model');
  expect(megabytes).toBeLessThan(500);
});
