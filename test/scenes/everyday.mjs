// Drawn scenes for the recipes of filters. Each has its RGBA `image` and its truth.
import sharp from 'sharp';
import { seededRandom } from '../conformance/inputs.mjs';
import { fixturePath } from '../support/fixtures.mjs';

const SIZE = { width: 480, height: 400 };
const range = (count) => Array.from({ length: count }, (_, i) => i);

/** SVG shapes over a colour, or over one of the photos, with a camera's blur and noise. */
async function shoot(ground, shapes, noise = 6) {
  const svg = Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE.width}" height="${SIZE.height}">${shapes}</svg>`,
  );
  const base = ground.startsWith('#')
    ? sharp({ create: { ...SIZE, channels: 3, background: ground } })
    : sharp(fixturePath(`photos/${ground}.png`))
        .resize(SIZE)
        .toColourspace('srgb');
  const drawn = await base
    .composite([{ input: svg }])
    .png()
    .toBuffer();
  const data = new Uint8ClampedArray(
    await sharp(drawn)
      .blur(noise > 0 && 0.6)
      .ensureAlpha()
      .raw()
      .toBuffer(),
  );
  const random = seededRandom(5);
  for (let i = 0; i < data.length; i++) if (i % 4 < 3) data[i] += noise * (2 * random() - 1);
  return { data, ...SIZE };
}

const line = ([x1, y1], [x2, y2], width) =>
  `<path d="M${x1} ${y1}L${x2} ${y2}" stroke="#222" stroke-width="${width}" stroke-linecap="square"/>`;
const disc = ({ x, y, radius }, fill) =>
  `<circle cx="${x + 0.5}" cy="${y + 0.5}" r="${radius}" fill="${fill}"/>`;
const scribble = (x, y) =>
  `<path d="M${x - 5} ${y - 7}h9l-7 14h9" fill="none" stroke="#333" stroke-width="2"/>`;
const between = (from, to, share) => from.map((value, axis) => value + (to[axis] - value) * share);

export async function sudoku() {
  const corners = [
    [95, 50],
    [400, 70],
    [420, 350],
    [70, 335],
  ];
  const [a, b, c, d] = corners;
  const at = (across, down) => between(between(a, b, across / 9), between(d, c, across / 9), down / 9);
  const rules = range(10).flatMap((i) => [
    line(at(i, 0), at(i, 9), i % 3 ? 1 : 3),
    line(at(0, i), at(9, i), i % 3 ? 1 : 3),
  ]);
  const digits = range(27).map((i) => scribble(...at(((i * 4) % 9) + 0.5, Math.floor(i / 3) + 0.5)));
  const shadow =
    '<linearGradient id="s"><stop stop-opacity="0"/><stop offset="1" stop-opacity="0.5"/></linearGradient><rect width="480" height="400" fill="url(#s)"/>';
  return { corners, image: await shoot('#e8e4d8', rules.join('') + digits.join('') + shadow) };
}

export async function coins() {
  const random = seededRandom(2);
  const discs = range(11).map((i) => ({
    x: Math.round(70 + 112 * (i % 4) + 20 * random()),
    y: Math.round(65 + 120 * Math.floor(i / 4) + 20 * random()),
    radius: 22 + 20 * random(),
  }));
  const specks = range(30).map((i) => disc({ x: 8 + 15 * i, y: 385, radius: 2 }, '#ccc'));
  const shapes = discs.map((coin, i) => disc(coin, i % 2 ? '#c9a64e' : '#c4c6c9'));
  return { discs, image: await shoot('#27323d', shapes.join('') + specks.join('')) };
}

/** A red ball, whose shaded side has a hue on the other side of 0. */
export function ballAt(ball) {
  const shading =
    '<linearGradient id="b"><stop stop-color="#e03010"/><stop offset="1" stop-color="#a01030"/></linearGradient>';
  return shoot('camera', shading + disc(ball, 'url(#b)') + disc({ x: 20, y: 380, radius: 8 }, '#d02020'));
}

export async function table() {
  const [rows, columns] = [
    [40, 90, 150, 210, 280, 350],
    [30, 150, 300, 450],
  ];
  const rules = [
    ...rows.map((y) => line([30, y], [450, y], 2)),
    ...columns.map((x) => line([x, 40], [x, 350], 2)),
  ];
  const words = rows
    .slice(1)
    .flatMap((y) => range(18).map((i) => scribble(50 + 14 * (i % 6) + 130 * Math.floor(i / 6), y - 25)));
  return { rows, columns, image: await shoot('#f4f4f0', rules.join('') + words.join('')) };
}

export async function screenshot() {
  const bell = '<path d="M4 22q4-3 4-10a8 8 0 0 1 16 0q0 7 4 10zM13 25h6a3 3 0 0 1-6 0"/>';
  const others = ['<circle cx="16" cy="16" r="11"/>', '<path d="M16 4l12 22h-24z"/>'];
  const tile = ([x, y], glyph) =>
    `<g transform="translate(${x} ${y})"><rect width="32" height="32" fill="#fff"/><g fill="#246">${glyph}</g></g>`;
  const places = [
    [37, 51],
    [301, 120],
    [190, 333],
  ];
  const decoys = range(6).map((i) => tile([90 + 60 * i, 200], others[i % 2]));
  const image = await shoot('coffee', places.map((place) => tile(place, bell)).join('') + decoys.join(''), 0);
  const data = await sharp(image.data, { raw: { ...SIZE, channels: 4 } })
    .extract({ left: 37, top: 51, width: 32, height: 32 })
    .toBuffer();
  return { places, image, icon: { data, width: 32, height: 32 } };
}
