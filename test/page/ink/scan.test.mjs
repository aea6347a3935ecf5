import { pageFrom } from 'ocellus';
import { expect, test } from 'vitest';
import { renderScene } from '../../scenes/page/photos.mjs';
import { blankImage, fillRect } from '../../scenes/page/print.mjs';
import { useVision } from '../../support/backends.mjs';
import { photo } from '../../support/fixtures.mjs';

const vision = useVision('wasm-simd');

const colourAt = ({ data, width }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 3)];
const distance = (a, b) => Math.max(...a.map((level, c) => Math.abs(level - b[c])));

/** A sheet of 400×500 with a black square near its top left, on a dark desk. Its outline takes in `slack` pixels of desk. */
function sheetOnDesk(slack = 0) {
  const source = blankImage(600, 700, [60, 40, 30]);
  fillRect(source, 100, 100, 400, 500, [220, 220, 220]);
  fillRect(source, 130, 130, 60, 60, [10, 10, 10]);
  const [near, right, bottom] = [99.5 - slack, 499.5 + slack, 599.5 + slack];
  return {
    source,
    page: pageFrom(
      { x: [near, right, right, near], y: [near, near, bottom, bottom] },
      { width: 600, height: 700 },
    ),
  };
}

test('a shadow and a cast go, and colours and a picture stay', async () => {
  const source = blankImage(600, 800, [255, 255, 255]);
  const patches = [
    [200, 30, 30],
    [250, 220, 40],
    [190, 215, 245],
    [128, 128, 128],
  ];
  patches.forEach((colour, i) => fillRect(source, 50 + 130 * i, 60, 100, 100, colour));
  const picture = await photo('chelsea', { width: 300, height: 200 });
  for (let i = 0; i < 300 * 200; i++)
    fillRect(
      source,
      150 + (i % 300),
      220 + Math.floor(i / 300),
      1,
      1,
      picture.data.subarray(4 * i, 4 * i + 3),
    );
  source.data.forEach((level, i) => {
    const [x, y] = [(i / 3) % 600, i / 1800];
    source.data[i] = level * [0.9, 0.8, 0.65][i % 3] * (1 - x / 4000) * (y > 500 + x / 4 ? 0.45 : 1);
  });

  const scan = await vision.scan(source, { page: null });
  expect(Math.min(...new Set(scan.data.subarray(4 * 600 * 440)))).toBeGreaterThan(235);
  // The paper's level is raised by a fourteenth, so that its grain is white too.
  const raised = (colour) => colour.map((level) => Math.min(255, level / 0.93));
  patches.forEach((colour, i) =>
    expect(distance(colourAt(scan, 100 + 130 * i, 110), raised(colour))).toBeLessThan(8),
  );
  for (let i = 0; i < 300 * 200; i += 97) {
    const [x, y] = [i % 300, Math.floor(i / 300)];
    expect(distance(colourAt(scan, 150 + x, 220 + y), raised(colourAt(picture, x, y)))).toBeLessThan(12);
  }
});

test.each(['color', 'gray', 'binary'])('no desk lines the edges in %s', async (mode) => {
  const { source, page } = sheetOnDesk(4);
  const scan = await vision.scan(source, { page, mode });
  expect([scan.width, scan.height, scan.page]).toEqual([page.width, page.height, page]);
  expect(Math.max(...colourAt(scan, 60, 60))).toBeLessThan(20);
  for (let y = 30; y < 100; y++) scan.data.fill(255, 4 * (y * scan.width + 30), 4 * (y * scan.width + 100));
  expect(Math.min(...new Set(scan.data))).toBeGreaterThan(230);
});

test.each([
  [0, 160, 200, 24, 24],
  [1, 200, 160, 176, 24],
  [2, 160, 200, 136, 176],
  [-1, 200, 160, 24, 136],
  [7, 200, 160, 24, 136],
])('turn %i with maxSide', async (turn, width, height, x, y) => {
  const { source, page } = sheetOnDesk();
  const scan = await vision.scan(source, { page, turn, maxSide: 200 });
  expect([scan.width, scan.height]).toEqual([width, height]);
  expect([colourAt(scan, x, y)[0] < 20, colourAt(scan, width - x, y)[0]]).toEqual([true, 255]);
});

test('the page is the one that findPage finds, within a region too', async () => {
  const source = renderScene(1, {
    width: 640,
    height: 480,
    kind: 'sheet',
    ground: 'dark',
    fill: 0.6,
    mat: false,
  }).photo;
  for (const region of [undefined, { x: 12, y: 8, width: 620, height: 466 }]) {
    const page = await vision.findPage(source, { region });
    expect(page).not.toBeNull();
    const [found, given] = [await vision.scan(source, { region }), await vision.scan(source, { page })];
    expect(found.page).toEqual(page);
    expect(found.data.filter((level, i) => Math.abs(level - given.data[i]) > 8).length).toBeLessThan(100);
  }
});

test('with no page, the whole picture is taken, and into is used', async () => {
  const source = blankImage(90, 60, [150, 140, 120]);
  const first = await vision.scan(source);
  expect([first.width, first.height, first.page, new Set(first.data)]).toEqual([
    90,
    60,
    null,
    new Set([255]),
  ]);
  expect((await vision.scan(source, { into: first, mode: 'gray' })).data).toBe(first.data);
});

test.each([
  ['options.mode', { mode: 'colour' }],
  ['options.turn', { turn: 0.5 }],
  ['options.page', { page: { width: 4, height: 4 } }],
  ['options.page.width', { page: { ...sheetOnDesk().page, width: 0 } }],
])('a bad %s is refused by name', (name, options) =>
  expect(vision.scan(blankImage(9, 9, [0, 0, 0]), options)).rejects.toThrow(name),
);
