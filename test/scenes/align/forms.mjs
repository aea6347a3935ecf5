// Draws blank and filled-in forms of 1275×1650 pixels. All carry the same letterhead.
import sharp from 'sharp';
import { seededRandom } from '../../conformance/inputs.mjs';

export const PAGE = { width: 1275, height: 1650 };
const FONTS = ['Liberation Sans', 'Liberation Serif', 'DejaVu Sans', 'Liberation Mono'];
const WORDS =
  `the of and to in is for that with on as by this be are from or at name date address applicant must
  shall number office signature payment service record section notice period amount total county health please
  return complete before after within days received claim details change`.split(/\s+/);

const text = (x, y, size, content, more = '') =>
  `<text x="${x}" y="${y}" font-size="${size}" stroke="none" fill="#000" ${more}>${content}</text>`;
const line = (x, y, toX, toY) => `<path d="M${x} ${y}L${toX} ${toY}"/>`;
const box = (x, y, width, height) => `<rect x="${x}" y="${y}" width="${width}" height="${height}"/>`;
const range = (count) => [...Array(count).keys()];

const LETTERHEADS = [
  text(90, 125, 44, 'NORTHFIELD DISTRICT COUNCIL', 'font-weight="bold"') +
    text(90, 168, 24, 'Registry and licensing, 14 Market Street, Northfield') +
    line(90, 190, 1185, 190),
  `<circle cx="140" cy="120" r="48" stroke-width="9"/>${text(118, 140, 56, 'R', 'font-weight="bold"')}` +
    text(220, 135, 36, 'Riverside Examinations Board'),
];

/** Each draws the body with `print`, and what a person would add with `write`. */
const LAYOUTS = {
  text({ print, write, between, words }) {
    for (let y = 260; y < 1400; y += 34) {
      if (between(0, 7) > 0) print(text(90, y, 22, words(18).slice(0, between(60, 80))));
    }
    print(line(90, 1530, 600, 1530));
    write(110, 1510, 400);
  },
  fields({ print, write, between, words }) {
    const [pitch, left] = [between(85, 135), between(330, 430)];
    for (let y = 260; y < 1480; y += pitch) {
      print(text(95, y + 38, 22, words(between(1, 3))) + box(left, y, 1180 - left, 60));
      write(left + 20, y + 36, between(200, 700));
    }
  },
  lines({ print, write, between, words }) {
    for (let pitch = between(70, 110), y = 300; y < 1540; y += pitch) {
      print(text(95, y, 21, `${words(2)}:`) + line(380, y + 4, 1180, y + 4));
      write(400, y - 8, between(200, 700));
    }
  },
  grid({ print, write, between, words }) {
    const [columns, rows] = [between(5, 9), between(16, 30)];
    const [width, height] = [1090 / columns, 1280 / rows];
    for (const column of range(columns)) {
      print(text(98 + column * width, 290, 17, words(1)));
      for (const row of range(rows)) {
        print(box(90 + column * width, 260 + row * height, width, height));
        if (row > 0 && between(0, 3) > 0)
          write(100 + column * width, 260 + (row + 0.6) * height, width * 0.6);
      }
    }
  },
  bubbles({ print, mark, between }) {
    const [rows, step, isLettered] = [between(20, 36), between(52, 90), between(0, 3) > 0];
    for (const i of range(2 * rows)) {
      const [left, y] = [i < rows ? 200 : 760, 270 + ((i % rows) * 1280) / rows];
      const chosen = between(0, 5);
      print(text(left - 85, y + 7, 20, `${i + 1}.`));
      for (const choice of range(5)) {
        const x = left + choice * step;
        print(
          `<circle cx="${x}" cy="${y}" r="14"/>${isLettered ? text(x - 5, y + 6, 16, 'ABCDE'[choice]) : ''}`,
        );
        const blot = (atX) => `<circle cx="${atX}" cy="${y}" r="15" fill="#222"/>`;
        if (choice === chosen) mark(blot(x + between(-2, 3)), blot(left + ((choice + i) % 5) * step));
      }
    }
  },
  combs({ print, write, between, words }) {
    for (let pitch = between(90, 130), side = between(36, 50), y = 280; y < 1500; y += pitch) {
      print(text(95, y - 8, 19, words(3)));
      for (let x = 95; x < 1140; x += side) print(box(x, y, side, 46));
      write(105, y + 28, between(200, 900));
    }
  },
};

export const FORM_KINDS = Object.keys(LAYOUTS);

/**
 * `{ blank, filled, refilled }`, all grey; the last by another person. The seed chooses the font, the spacing and the
 * words. With another `wording`, only the words differ.
 */
export async function drawForm(kind, seed, wording = 0) {
  const hands = [seed, seed + 500]
    .map(seededRandom)
    .map((random) => (low, high) => low + Math.floor(random() * (high - low)));
  const [between] = hands;
  const [printed, written] = [[], []];
  LAYOUTS[kind]({
    between,
    words: (count) =>
      Array.from({ length: count }, () => WORDS[(between(0, WORDS.length) + wording) % WORDS.length]).join(
        ' ',
      ),
    print: (shape) => printed.push(shape),
    mark: (...shapes) => written.push(shapes),
    write(x, y, length) {
      const loops = (hand) =>
        range(Math.ceil(length / 10)).map(() => `q${hand(-8, 16)} ${hand(-44, 26)} ${hand(5, 15)} 0`);
      written.push(hands.map((hand) => `<path d="M${x} ${y}${loops(hand).join('')}" stroke="#335"/>`));
    },
  });
  const draw = async (shapes) => {
    const svg = `<svg width="1275" height="1650" fill="none" stroke="#000" stroke-width="${1.5 + (seed % 3) / 2}">
      <rect width="1275" height="1650" fill="#fff" stroke="none"/>
      <g font-family="${FONTS[0]}">${LETTERHEADS[seed & 1]}</g>
      <g font-family="${FONTS[(seed >> 1) % FONTS.length]}">${shapes.join('')}</g></svg>`;
    return { data: new Uint8Array(await sharp(Buffer.from(svg)).greyscale().raw().toBuffer()), ...PAGE };
  };
  const filledBy = (person) => draw([...printed, ...written.map((shapes) => shapes[person])]);
  return { blank: await draw(printed), filled: await filledBy(0), refilled: await filledBy(1) };
}
