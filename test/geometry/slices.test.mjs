// Long calls on features, points and warps give the page turns. The clock is a mock, so nothing is timed.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { assertSame } from '../conformance/compare.mjs';
import { seededRandom } from '../conformance/inputs.mjs';
import { useVision } from '../support/backends.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { product, shift, stretch, turn } from './reference/projective.mjs';

const vision = useVision('wasm-simd');
const random = seededRandom(5);
const [graf1, graf3] = await Promise.all(['graf1', 'graf3'].map((name) => grayPhoto(name)));
const noise = (length) => new Uint8Array(length).map(() => 256 * random());
const scattered = (count) => {
  const [x, y] = [graf1.width, graf1.height].map((side) =>
    new Float32Array(count).map(() => side * random()),
  );
  return { x, y };
};
const moved = ({ x, y }, isRight) => ({ x: x.map((at, i) => (isRight(i) ? at + 7 : 800 * random())), y });
const [few, many] = [scattered(3000), scattered(100_000)];
const large = { data: noise(2000 * 1600), width: 2000, height: 1600 };

const CALLS = [
  ['orb', graf1, { mask: graf3, spread: true }],
  ['harris', graf1, many, {}],
  ['match', { descriptors: noise(32 * 2100) }, { descriptors: noise(32 * 4200) }, { ratio: 1 }],
  ['flow', graf1, graf1, few, {}],
  ['findTransform', few, moved(few, (i) => i % 6 === 0), {}],
  ['warp', graf1, product(turn(0.1), stretch(2.6)), { onto: large, feather: 5 }],
  ['warp', graf1, [1, 0, 0, 0, 1, 0, 0, 4e-3, 0.1], { width: 2000, height: 300 }],
  ['align', graf3, graf1, {}],
];

function clear(value) {
  if (ArrayBuffer.isView(value)) value.fill(0);
  else if (typeof value === 'object') Object.values(value).forEach(clear);
}

afterEach(() => vi.restoreAllMocks());

describe.each(CALLS.map(([name, ...input]) => [name, input]))('%s on a slow device, %#', (name, input) => {
  test('lets other tasks run, no longer needs its arguments, and can be stopped', async () => {
    const expected = await vision[name](...input);
    expect(expected).not.toBeNull();
    let now = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (now += 30));

    const controller = new AbortController();
    const stopped = vision[name](...input.slice(0, -1), { ...input.at(-1), signal: controller.signal });
    controller.abort();
    await expect(stopped).rejects.toMatchObject({ code: 'aborted' });

    const copies = structuredClone(input);
    let [turns, isDone] = [0, false];
    const pending = vision[name](...copies).finally(() => (isDone = true));
    clear(copies);
    for (; !isDone; turns++) await new Promise(setImmediate);
    assertSame(await pending, expected);
    expect(turns).toBeGreaterThan(2);
  });
});

test('match finds the nearest two across blocks of descriptors', async () => {
  const [queries, train] = [noise(32 * 3), noise(32 * 9000)];
  const plant = (query, place, flips) => {
    train.set(queries.subarray(32 * query, 32 * query + 32), 32 * place);
    train[32 * place] ^= 2 ** flips - 1;
  };
  // The first has a close second in an earlier block, the second an equal in a later one, and the third is clear.
  [
    [0, 8500, 7],
    [0, 10, 8],
    [1, 20, 3],
    [1, 5000, 3],
    [2, 4096, 1],
    [2, 4095, 8],
  ].forEach((each) => plant(...each));
  const matched = async (ratio) => [
    ...(await vision.match({ descriptors: queries }, { descriptors: train }, { ratio })).train,
  ];
  expect(await matched(1)).toEqual([8500, 20, 4096]);
  expect(await matched(0.8)).toEqual([4096]);
});

test('findTransform gives each of very many pairs its verdict', async () => {
  const to = { x: many.x.map((x, i) => x + (i % 4 === 1 ? 7 : 20 + 500 * random())), y: many.y };
  const { matrix, inliers, inlierCount } = await vision.findTransform(many, to, { minInliers: 25_000 });
  expect(matrix).toEqual(shift(7, 0).map((entry) => expect.closeTo(entry, 3)));
  expect([inlierCount, inliers.every((isInlier, i) => isInlier === Number(i % 4 === 1))]).toEqual([
    25_000,
    true,
  ]);
  expect(await vision.findTransform(many, to, { minInliers: 25_001 })).toBeNull();
});
