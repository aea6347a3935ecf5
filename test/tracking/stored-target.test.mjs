import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { cornerError } from '../geometry/reference/projective.mjs';
import { fixturePath, grayPhoto, photo } from '../support/fixtures.mjs';
import { expectRefusal } from '../support/refusal.mjs';
import { loadGray } from '../scenes/align/pairs.mjs';
import { place, shoot } from '../scenes/tracking/camera.mjs';

const vision = await createVision();
const background = await grayPhoto('street', { width: 240, height: 180 });
const PLACEMENT = { width: 150, spin: 25, tilt: 20 };

// Version 1, made of photos/box.png. Every later release must open this very file, so it is never made again.
const STORED = new Uint8Array(readFileSync(fixturePath('targets/box-1.target')));
const box = await grayPhoto('box');
const boxFrame = shoot(background, [{ target: box, ...PLACEMENT }]);

async function errorOf(bytes, picture, frame = shoot(background, [{ target: picture, ...PLACEMENT }])) {
  const { matrix } = await (await vision.createTracker(bytes)).update(frame);
  return cornerError(matrix, place(picture, frame, PLACEMENT).matrix, picture);
}

test('the stored file of version 1 opens, in each form that bytes come in', async () => {
  const padded = new Uint8Array([0, ...STORED, 0]);
  for (const bytes of [STORED, STORED.buffer, Buffer.from(STORED), padded.subarray(1, -1)]) {
    expect(await errorOf(bytes, box, boxFrame)).toBeLessThan(0.5);
  }
});

test('the stored file of version 2 opens, with its mask', async () => {
  const tracker = await vision.createTracker(readFileSync(fixturePath('targets/die-cut-2.target')));
  const { confidence } = await tracker.update(await loadGray(fixturePath('targets/die-cut-frame.jpg')));
  expect(confidence).toBeGreaterThan(0.9);
});

test('a large poster takes at most 150,000 bytes, and sightings speak in its own pixels', async () => {
  const size = { width: 2000, height: 1600 };
  const bytes = await vision.prepareTarget(await photo('graf1', size));
  expect(bytes.buffer.byteLength).toBeLessThanOrEqual(150_000);
  const frame = shoot(background, [{ target: await grayPhoto('graf1'), ...PLACEMENT }]);
  expect(await errorOf(bytes, size, frame)).toBeLessThan(0.5);
});

test.each([
  [4000, 300],
  [300, 4000],
  [1023, 1023],
  [97, 61],
])('a picture of %i×%i makes bytes that open', async (width, height) => {
  const bytes = await vision.prepareTarget(makeSource({ width, height, content: 'patches' }));
  expect(bytes.length).toBeLessThanOrEqual(150_000);
  expect(Buffer.compare(await vision.prepareTarget(bytes), bytes)).toBe(0);
});

test('a region is applied once, when the target is prepared', async () => {
  const region = { x: 60, y: 20, width: 240, height: 190 };
  const bytes = await vision.prepareTarget(box, { region });
  expect(await errorOf(bytes, box, boxFrame)).toBeLessThan(1);
  await expectRefusal(vision.createTracker(bytes, { region }), 'give it to prepareTarget');
});

test('the bytes are copied at the call', async () => {
  const bytes = STORED.slice();
  const pending = vision.createTracker(bytes);
  bytes.fill(0);
  expect(await (await pending).update(boxFrame)).not.toBeNull();
});

const withWord = (index, value) =>
  new Uint8Array(Object.assign(new Uint32Array(STORED.slice().buffer), { [index]: value }).buffer);

test.each([
  ['no bytes', new Uint8Array(0), 'cut off after 0 bytes'],
  ['half', STORED.subarray(0, 5000), `cut off after 5000 of its ${STORED.length} bytes`],
  ['a PNG file', readFileSync(fixturePath('photos/box.png')), 'not a prepared target'],
  ['an error page', new TextEncoder().encode('<!doctype html>Not found'), 'not a prepared target'],
  ['a later version', withWord(1, 3), 'has version 3'],
  ['a byte too many', new Uint8Array([...STORED, 0]), 'altered'],
  ['another pixel', withWord(STORED.length / 4 - 9, 12345), 'altered'],
])('%s: the error says so', (_, bytes, words) =>
  expectRefusal(vision.createTracker(bytes), words, 'invalid-model'),
);

const FUZZ = { seed: 1, numRuns: 300 };
const anyPlace = fc.oneof(fc.nat(63), fc.nat(STORED.length - 1));

test('any cut, and any changed byte, is refused', () =>
  fc.assert(
    fc.asyncProperty(anyPlace, fc.integer({ min: 1, max: 255 }), async (at, flip) => {
      await expectRefusal(vision.createTracker(STORED.subarray(0, at)), 'cut off', 'invalid-model');
      const changed = Object.assign(STORED.slice(), { [at]: STORED[at] ^ flip });
      await expectRefusal(vision.createTracker(changed), 'target ', 'invalid-model');
    }),
    FUZZ,
  ));

/** Writes the checksum that these bytes should have. */
function sealed(bytes) {
  const words = new Int32Array(bytes.buffer);
  words[3] = words.subarray(4).reduce((sum, word) => Math.imul(sum ^ (sum >>> 15) ^ word, 0x9e3779b1), 0);
  return bytes;
}

test('with a forged checksum, bytes are refused or harmless', async () => {
  const header = new Float32Array(STORED.buffer, 16, 12);
  const field = fc.nat(11).chain((index) => {
    const near = fc.constantFrom(-1, 1, 0.5, 100).map((step) => header[index] + step);
    return fc.tuple(
      fc.constant(index),
      fc.oneof(near, fc.float(), fc.constantFrom(0, -1, 1, 3, 16384, 2 ** 31, NaN)),
    );
  });
  const run = fc.tuple(fc.integer({ min: 64, max: STORED.length }), fc.nat(STORED.length), fc.nat(255));
  const outcomes = { refused: 0, sighted: 0, unseen: 0 };
  await fc.assert(
    fc.asyncProperty(
      fc.array(field, { maxLength: 2 }),
      fc.array(run, { maxLength: 2 }),
      async (fields, runs) => {
        const bytes = STORED.slice();
        for (const [index, value] of fields) new Float32Array(bytes.buffer, 16, 12)[index] = value;
        for (const [start, length, value] of runs) bytes.fill(value, start, start + length);
        const tracker = await vision
          .createMultiTracker([sealed(bytes), bytes])
          .catch(({ code }) => void expect(code).toBe('invalid-model'));
        if (!tracker) return void outcomes.refused++;
        const [sighting] = await tracker.update(boxFrame);
        if (sighting)
          expect([...sighting.matrix, ...sighting.pose.modelView].every(Number.isFinite)).toBe(true);
        outcomes[sighting ? 'sighted' : 'unseen']++;
        await tracker.dispose();
      },
    ),
    { ...FUZZ, numRuns: 150 },
  );
  expect(Math.min(...Object.values(outcomes))).toBeGreaterThan(5);
  expect(await errorOf(STORED, box, boxFrame)).toBeLessThan(0.5);
});
