import { gzipSync } from 'node:zlib';
import { parseCascade } from 'ocellus/parse';
import { describe, expect, test } from 'vitest';
import { expectThrown } from '../support/refusal.mjs';
import {
  CASCADE_KINDS,
  cascadeXml,
  edit,
  peopleFile,
  SAVED_FORMS,
  SAVED_XML_FORMS,
  storageFile,
} from './samples.mjs';

const [stumps, trees, tilted, lbp, old] = CASCADE_KINDS.map(cascadeXml);

describe('the model', () => {
  test('of Haar trees holds the numbers of the file', () => {
    const cascade = parseCascade(`<opencv_storage><any-name>
      <stageType>BOOST</stageType><featureType>HAAR</featureType><height>10</height><width>12</width>
      <stageNum>99</stageNum>
      <stages><_><stageThreshold>-1.5e-001</stageThreshold><weakClassifiers>
        <_><internalNodes>1 0 1 .25 -1 -2 0 -2.</internalNodes><leafValues>1 2 3</leafValues></_>
        <_><internalNodes>0 -1 0 +4</internalNodes><leafValues>-0. 5</leafValues></_>
      </weakClassifiers></_></stages>
      <features>
        <_><rects><_>0 1 12 9 -1.</_><_>2 3 4 5 2.</_></rects></_>
        <_><rects><_>5 0 5 5 -1</_><_>5 1 2 2 2</_><_>6 2 1 1 2.5</_></rects><tilted>1</tilted></_>
      </features></any-name></opencv_storage>`);
    expect(cascade).toStrictEqual({
      version: 1,
      featureType: 'haar',
      width: 12,
      height: 10,
      stageSizes: [2],
      stageThresholds: [Math.fround(-0.15)],
      treeSizes: [2, 1],
      children: [1, 0, -1, -2, 0, -1],
      nodeFeatures: [1, 0, 0],
      nodeTests: [0.25, -2, 4],
      leaves: [1, 2, 3, 0, 5],
      features: [
        [0, 0, 1, 12, 9, -1, 2, 3, 4, 5, 2, 0, 0, 0, 0, 0],
        [1, 5, 0, 5, 5, -1, 5, 1, 2, 2, 2, 6, 2, 1, 1, 2.5],
      ].flat(),
    });
  });

  test('of an old-form tree numbers its leaves as they appear', () => {
    const feature = '<feature><rects><_>0 0 4 4 -1.</_><_>0 0 2 4 2.</_></rects><tilted>0</tilted></feature>';
    const cascade = parseCascade(`<opencv_storage><old><size>8 6</size><stages><_><trees><_>
      <_>${feature}<threshold>.5</threshold><left_node>1</left_node><right_val>7</right_val></_>
      <_>${feature}<threshold>1</threshold><left_val>8</left_val><right_val>9</right_val></_>
      </_></trees><stage_threshold>2</stage_threshold></_></stages></old></opencv_storage>`);
    expect(cascade).toMatchObject({ width: 8, height: 6, treeSizes: [2], nodeFeatures: [0, 1] });
    expect(cascade).toMatchObject({ children: [1, 0, -1, -2], nodeTests: [0.5, 1], leaves: [7, 8, 9] });
  });

  test('of an LBP cascade keeps all 32 bits of each word', () => {
    const nodes = [...lbp.matchAll(/<internalNodes>([^<]*)/g)];
    const words = nodes.flatMap(([, node]) => node.trim().split(/\s+/).slice(3).map(Number));
    expect(words.some((word) => Math.fround(word) !== word)).toBe(true);
    expect(parseCascade(lbp).nodeTests).toEqual(words);
  });

  test('of stumps takes the first leaf as the left one, as OpenCV does', () => {
    expect(parseCascade(edit(stumps, '0 -1 0 ', '-1 0 0 '))).toEqual(parseCascade(stumps));
  });

  test.each(CASCADE_KINDS)('of %s survives JSON', (kind) => {
    const cascade = parseCascade(cascadeXml(kind));
    expect(JSON.parse(JSON.stringify(cascade))).toStrictEqual(cascade);
  });
});

test.each(Object.keys(SAVED_XML_FORMS))('a file saved with %s gives the same model', (form) => {
  for (const text of [trees, lbp, old])
    expect(parseCascade(SAVED_XML_FORMS[form](text))).toEqual(parseCascade(text));
});

describe.each(['converted.yml', 'converted.json', 'old-format.yml', 'old-format.json'])('%s', (name) => {
  test('gives the model of the XML that it was written from, however it is saved', () => {
    for (const save of [String, ...Object.values(SAVED_FORMS)])
      expect(parseCascade(save(storageFile(name)))).toStrictEqual(parseCascade(old));
  });
});

test('tilted may be true or false, as OpenCV 5 writes flags', () => {
  const worded = edit(tilted, /(?<=<tilted>)1/g, 'true');
  expect(parseCascade(worded)).toEqual(parseCascade(tilted));
  expect(parseCascade(edit(old, /(?<=<tilted>)0/g, 'false'))).toEqual(parseCascade(old));
});

test('what looks like a comment inside a JSON string is kept', () => {
  const json = edit(storageFile('converted.json'), '"stageType"', '"from": "https://example.com/*", $&');
  expect(parseCascade(json)).toEqual(parseCascade(old));
});

test.each([
  ['an empty file', ' \n', /is empty/],
  ['an HTML page', '<!DOCTYPE html>\n<html><body>Not found<br></body></html>', /HTML page/],
  ['an HTML page after a comment', '<!-- GitHub -->\n<!doctype html><html lang=en>', /HTML page/],
  ['gzip', gzipSync(stumps), /gzip: unpack it/],
  ['a cut-off file', stumps.slice(0, 20_000), /cut off/],
  ['a file cut off in a comment', stumps.slice(0, 500), /cut off/],
  ['cut-off JSON', storageFile('converted.json').slice(0, 5000), /cut off/],
  [
    'YAML cut off between lines',
    edit(storageFile('converted.yml'), /^ {3}features:.*/ms, ''),
    /lacks features, so it may be cut off/,
  ],
  [
    'YAML cut off among its features',
    edit(storageFile('converted.yml'), /^ {6}-\n(?: {9}.*\n)+$(?![^])/m, ''),
    /nodeFeatures/,
  ],
  [
    'a bad number in YAML',
    edit(storageFile('converted.yml'), '-2.068', '-2,068'),
    /cascade\/stages\[0\]\/stageThreshold holds "-2,068/,
  ],
  [
    'a broken tag, by its line',
    edit(stumps, '</height>', '</width>'),
    `line ${stumps.split('</height>')[0].split('\n').length},`,
  ],
  ['other XML', '<svg/>', /"svg", not <opencv_storage>/],
  ['empty storage', '<opencv_storage/>', /holds no model/],
  ['a HOG model', peopleFile('xml'), /use parseHogModel/],
  ['HOG features', edit(stumps, '>HAAR<', '>HOG<'), /unsupported featureType "HOG"/],
  ['a missing element', edit(lbp, /<stageThreshold>.*?<\/stageThreshold>/, ''), /stages\[0\] lacks stageThr/],
  ['a decimal comma', edit(stumps, '-5.0425500869750977', '-5,04'), /"-5,04e\+00", not a number/],
  ['a short node', edit(stumps, '0 -1 0 ', '0 -1 '), /3 values in place of 4/],
  ['a missing feature', edit(stumps, '0 -1 0 ', '0 -1 84 '), /nodeFeatures\[0\].* 0 to 83/],
  ['a rectangle outside', edit(stumps, '6 4 12 9 -1.', '6 4 19 9 -1.'), /Feature 0 .* outside the window/],
  ['a tilted rectangle outside', edit(tilted, '<height>18', '<height>17'), /outside the window/],
  ['an LBP grid outside', edit(lbp, /<rect>[^<]*/, '<rect>1 0 15 15'), /Feature 0 .* outside the window/],
  [
    'a tree that loops',
    edit(trees, /<internalNodes>[^<]*/, '<internalNodes>1 2 0 0 1 0 1 0 -1 -2 2 0'),
    /loops/,
  ],
  ['an old tree that loops', edit(old, /<left_val>.*?<\/left_val>/, '<left_node>0</left_node>'), /loops/],
  ['endless nesting', '<a>'.repeat(100_000), /not well-formed/],
])('%s is refused by name', (_, file, message) =>
  expectThrown(() => parseCascade(file), message, 'invalid-model'),
);

test.each([[undefined], [7], [Promise.resolve('')], [new Blob([stumps])]])('%o is no file', (file) =>
  expectThrown(() => parseCascade(file), /^file must be a string or bytes/, 'invalid-argument'),
);
