// Writes pages of print, digits and marks into FOLDER. Cascades see many faces in such things, which collections
// of photos seldom hold.
import { join } from 'node:path';
import sharp from 'sharp';
import { chance, normal, pick, uniform } from './vary-face.mjs';

const PAGES = 60;
const SIDE = 480;
const ALPHABETS = ['0123456789', 'etaoinshrdlucmfwypvbg  .,', 'ABCDEFGHKMNOPRSTUVWXYZ ', '●○■□▲▼♥♦♠♣—|+=×'];

for (let page = 0; page < PAGES; page++) {
  const [size, alphabet, wobble] = [uniform(8, 30), pick(ALPHABETS), pick([0, 12])];
  const [across, down] = [size * uniform(0.6, 1.2), size * uniform(1, 1.6)];
  const [paper, ink] = chance(0.6) ? ['#ddd', '#222'] : ['#000', '#fff'];
  let glyphs = '';
  for (let y = down; y < SIDE; y += down) {
    for (let x = 0; x < SIDE; x += across) {
      glyphs += `<text transform="translate(${x} ${y}) rotate(${normal(wobble)})">${pick(alphabet)}</text>`;
    }
  }
  const font = `font-family="${pick(['serif', 'sans-serif'])}" font-weight="${pick([400, 700])}" font-size="${size}"`;
  const svg = `<svg width="${SIDE}" height="${SIDE}"><rect width="100%" height="100%" fill="${paper}"/>
    <g fill="${ink}" ${font}>${glyphs}</g></svg>`;
  await sharp(Buffer.from(svg))
    .blur(uniform(0.3, 1.2))
    .toFile(join(process.argv[2], `${page}.jpg`));
}
