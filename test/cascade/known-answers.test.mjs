import { expect, test } from 'vitest';
import { checksumOfHits, HIT_CHECKSUMS, sampleCascade } from '../../ts/ops/cascade/known-answers';
import { samplePixels } from '../../ts/ops/image/sample';
import { referenceGray } from '../image/reference/gray.mjs';
import { referenceWindows } from './reference.mjs';

test("the known answers of the cascade's shaders are those of the plain reference", () => {
  const checksums = ['upright', 'tilted', 'lbp'].map((kind) => {
    const windows = referenceWindows(referenceGray(samplePixels()), sampleCascade(kind), 10);
    expect(windows.length).toBeGreaterThan(20);
    expect(new Set(windows.map(({ score }) => score)).size).toBeGreaterThan(2);
    return [kind, checksumOfHits(windows.flatMap(({ x, y, score }) => [x, y, score]))];
  });
  expect(HIT_CHECKSUMS).toEqual(Object.fromEntries(checksums));
});
