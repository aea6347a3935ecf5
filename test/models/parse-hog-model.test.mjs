import { gzipSync } from 'node:zlib';
import { parseHogModel } from 'ocellus/parse';
import { expect, test } from 'vitest';
import { expectThrown } from '../support/refusal.mjs';
import { cascadeXml, edit, peopleFile, SAVED_FORMS, SAVED_XML_FORMS } from './samples.mjs';

const [xml, yaml] = ['xml', 'yml'].map(peopleFile);
const people = parseHogModel(xml);

test('the model holds the numbers of the file, and survives JSON', () => {
  const { weights, ...rest } = people;
  expect(rest).toStrictEqual({
    version: 1,
    variant: 'opencv',
    windowSize: [64, 128],
    cellSize: [8, 8],
    blockSize: [16, 16],
    blockStride: [8, 8],
    bins: 9,
    signed: false,
    norm: 'l2-hys',
    clip: 0.2,
    gamma: true,
    sigma: 4,
    bias: Math.fround(-6.66579151),
  });
  expect([weights.length, weights[0], weights.at(-1)]).toEqual(
    [3780, 0.0535938591, 0.106661737].map(Math.fround),
  );
  expect(JSON.parse(JSON.stringify(people))).toStrictEqual(people);
});

test('JSON with another geometry is read too', () => {
  const stored = {
    type_id: 'opencv-object-detector-hog',
    ...{ winSize: [12, 8], blockSize: [8, 4], blockStride: [4, 2], cellSize: [4, 4], nbins: 2 },
    ...{ winSigma: -1, histogramNormType: 0, L2HysThreshold: 0.3, gammaCorrection: 0, signedGradient: 1 },
    SVMDetector: [...Array(25).keys()],
  };
  const model = parseHogModel(JSON.stringify({ small: stored }, null, 4));
  expect(model).toMatchObject({ windowSize: [12, 8], blockSize: [8, 4], blockStride: [4, 2], bins: 2 });
  expect(model).toMatchObject({ clip: 0.3, gamma: false, signed: true, bias: 24 });
  expect(model).not.toHaveProperty('sigma');
});

test.each([
  [true, false],
  [false, true],
])('gammaCorrection: %s and signedGradient: %s are read as flags', (gamma, signed) => {
  const worded = edit(
    edit(yaml, 'Correction: 1', `Correction: ${gamma}`),
    'Gradient: 0',
    `Gradient: ${signed}`,
  );
  expect(parseHogModel(worded)).toEqual({ ...people, gamma, signed });
});

test('the bias and signedGradient are optional', () => {
  const bare = edit(edit(xml, ' -6.66579151', ''), /<signedGradient>.*/, '');
  expect(parseHogModel(bare)).toEqual({ ...people, bias: 0 });
});

test.each(Object.keys(SAVED_XML_FORMS))('XML saved with %s gives the same model', (form) => {
  expect(parseHogModel(SAVED_XML_FORMS[form](xml))).toEqual(people);
});

const SAVED_YAML_FORMS = {
  ...SAVED_FORMS,
  comments: (text) => edit(text, 'nbins: 9', 'nbins: 9 # or 18\n   # nbins: 18'),
  "OpenCV 5's header and flags": (text) =>
    edit(
      edit(edit(text, '%YAML:1.0', '%YAML 1.2'), 'Correction: 1', 'Correction: true'),
      'Gradient: 0',
      'Gradient: false',
    ),
  'a comment before the header': (text) => `# People\n${text}`,
  'no header': (text) => edit(text, '%YAML:1.0\n---\n', ''),
  'an older header': (text) => edit(text, '---\n', ''),
};

test.each(Object.keys(SAVED_YAML_FORMS))('YAML saved with %s gives the same model', (form) => {
  expect(parseHogModel(SAVED_YAML_FORMS[form](yaml))).toEqual(people);
});

test.each([
  ['an HTML page', '<html><body>404', /HTML page/],
  ['a cascade', cascadeXml('lbp'), /use parseCascade/],
  ['gzip', gzipSync(xml), /gzip: unpack it/],
  [
    'Base64 in XML',
    edit(xml, /<SVMDetector>[^<]*/, '<SVMDetector type_id="binary">MWYg'),
    /without "\?base64"/,
  ],
  ['Base64 in YAML', edit(yaml, /SVMDetector:.*/s, 'SVMDetector: !!binary |\n      MWYg'), /Base64/],
  ['Base64 in JSON', '{ "m": { "SVMDetector": "$base64$MWYg" } }', /Base64/],
  ['cut-off XML', xml.slice(0, 9000), /cut off/],
  ['cut-off YAML', yaml.slice(0, 9000), /cut off/],
  ['YAML cut off between lines', yaml.slice(0, yaml.indexOf('   winSigma')), /cut off/],
  ['a descriptor with no detector', yaml.slice(0, yaml.indexOf('   SVMDetector')), /setSVMDetector/],
  ['too few weights', edit(xml, '0.0535938591 -0.147214547 ', ''), /weights.length must be 3780.* got 3779/],
  ['a window that blocks do not fill', edit(yaml, '64, 128', '65, 128'), /windowSize/],
  ['a stride of zero', edit(yaml, 'blockStride: [ 8', 'blockStride: [ 0'), /blockStride/],
  ['one number for a size', edit(yaml, '[ 64, 128 ]', '64'), /winSize holds 1 values in place of 2/],
  ['a weight that is not a number', edit(yaml, '0.0535938591', '.Nan'), /SVMDetector holds ".Nan"/],
  ['a weight beyond single precision', edit(yaml, '0.0535938591', '1e60'), /weights\[0\]/],
  [
    'a flag that is no flag',
    edit(yaml, 'Correction: 1', 'Correction: maybe'),
    /gammaCorrection holds "maybe"/,
  ],
  ['true for a number', edit(yaml, 'nbins: 9', 'nbins: true'), /nbins holds "true"/],
  ['another norm', edit(yaml, 'NormType: 0', 'NormType: 1'), /unsupported histogramNormType/],
])('%s is refused by name', (_, file, message) =>
  expectThrown(() => parseHogModel(file), message, 'invalid-model'),
);
