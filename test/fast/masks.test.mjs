import { describe, expect, test } from 'vitest';
import { makeSource } from '../conformance/inputs.mjs';
import { makeImage } from '../image/reference/basics.mjs';
import { useVision } from '../support/backends.mjs';

const vision = useVision('wasm-simd');
const [width, height] = [200, 120];
const image = makeSource({ width, height });
const [CLEAR, WHITE, BLACK] = [
  [0, 0, 0, 0],
  [255, 255, 255, 255],
  [0, 0, 0, 255],
];

function painted(colourAt) {
  return {
    data: new Uint8Array(4 * width * height).map((_, i) => colourAt((i >> 2) % width)[i % 4]),
    width,
    height,
  };
}

describe.each(['fast', 'orb'])('a mask on a cleared canvas, in %s', (call) => {
  test.each([
    ['keeps only white paint', (x) => (x < 90 ? WHITE : CLEAR), (x) => x < 90],
    ['excludes only black paint', (x) => (x < 90 ? BLACK : CLEAR), (x) => x >= 90],
    ['goes by most of the paint', (x) => (x < 70 ? BLACK : x < 90 ? WHITE : CLEAR), (x) => x >= 70],
    ['excludes nothing without paint', () => CLEAR, () => true],
  ])('%s', async (_, colourAt, keeps) => {
    const expected = await vision[call](image, { mask: makeImage(width, height, (x) => 255 * keeps(x)) });
    expect(expected.count).toBeGreaterThan(20);
    expect(await vision[call](image, { mask: painted(colourAt) })).toEqual(expected);
  });

  test('counts paint that lies outside the region', async () => {
    const [mask, region] = [painted((x) => (x < 20 ? WHITE : CLEAR)), { x: 50, y: 0, width: 150, height }];
    expect((await vision[call](image, { mask, region })).count).toBe(0);
  });
});
