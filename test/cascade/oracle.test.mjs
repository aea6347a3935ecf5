// Cascades on both builds against OpenCV.js.
import { parseCascade } from 'ocellus/parse';
import { describe, expect, test } from 'vitest';
import { useVision, WASM_BACKENDS } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { boxSet, openCvClassifier } from '../support/opencv-cascade.mjs';
import { cv, itemsOf, toMat, withOpenCv } from '../support/opencv.mjs';
import { CASCADE_FILES, HAS_STOCK, subjectOf, xmlOf } from './stock.mjs';

const instances = WASM_BACKENDS.map((backend) => [backend, useVision(backend)]);

/** A cascade's file without the stages after its first `count`. */
function cutStages(xml, count) {
  const stageEnd = /<\/weakClassifiers>\s*<\/_>|<\/next>\s*<\/_>/g;
  const ends = Array.from(xml.matchAll(stageEnd), (match) => match.index + match[0].length);
  return (xml.slice(0, ends[count - 1]) + xml.slice(ends.at(-1))).replace(
    /<stageNum>\d+/,
    `<stageNum>${count}`,
  );
}

/** Each box with its own count of neighbours, in one order. */
const groupSet = (boxes) => boxes.map((box) => `${boxSet([box])} of ${box.neighbors}`).sort();

/** Compares each `[image, options]` on both builds, and returns how many boxes each gave. */
async function compareWithOpenCv(xml, calls) {
  const expected = withOpenCv((own) => {
    const classifier = own(openCvClassifier(cv, xml));
    return calls.map(([image, { scaleFactor = 1.1, minNeighbors = 3, minSize = 0, maxSize = 0 }]) => {
      const [found, counts] = [own(new cv.RectVector()), own(new cv.IntVector())];
      const sizes = [minSize, maxSize].map((side) => new cv.Size(side, side));
      classifier.detectMultiScale2(own(toMat(image)), found, counts, scaleFactor, minNeighbors, 0, ...sizes);
      return groupSet(itemsOf(found).map((box, i) => ({ ...box, neighbors: counts.get(i) })));
    });
  });
  const model = parseCascade(xml);
  for (const [backend, vision] of instances) {
    for (const [i, [image, options]] of calls.entries()) {
      const found = await vision.detect(image, model, options);
      expect(groupSet(found), `${backend}, ${JSON.stringify(options)}`).toEqual(expected[i]);
    }
  }
  return expected.map(({ length }) => length);
}

test('the folder holds every cascade', () => expect(CASCADE_FILES).toHaveLength(HAS_STOCK ? 22 : 5));

const portrait = await grayPhoto('astronaut', { width: 200, height: 200 });
const street = await grayPhoto('street', { width: 141, height: 103 });

describe.each(CASCADE_FILES)('%s equals OpenCV.js', (file) => {
  const xml = xmlOf(file);

  test('whole', async () => {
    const subject = await subjectOf(file);
    const [windows] = await compareWithOpenCv(xml, [
      [subject, { minNeighbors: 0 }],
      [subject, { minNeighbors: 1 }],
      [portrait, { minSize: 30, maxSize: 150 }],
    ]);
    expect(windows).toBeGreaterThan(0);
  });

  test.each(HAS_STOCK ? [2, 6] : [2])('cut to %i stages', async (stages) => {
    const calls = [
      [portrait, { minNeighbors: 0, scaleFactor: 1.25 }],
      [street, { minNeighbors: 0 }],
      [street, { minNeighbors: 1, scaleFactor: 1.2 }],
    ];
    const [inPortrait, inStreet] = await compareWithOpenCv(cutStages(xml, stages), calls);
    expect(Math.min(inPortrait, inStreet)).toBeGreaterThan(0);
  });
});
