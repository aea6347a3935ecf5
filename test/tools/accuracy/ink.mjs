// `binarize` on DIBCO's manuscripts, on real photos as Tesseract reads them, and on rendered pages.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { adaptiveThreshold, pageFrom } from 'ocellus';
import sharp from 'sharp';
import { renderInk } from '../../scenes/page/ink.mjs';
import { pixelsOf, sharpOf } from '../../support/rgb.mjs';
import { startTable } from '../../support/text-table.mjs';

const FIRST_SEED = 100_000;
// The longer sides at which the photos are read.
const SIDES = { '1440×1920': 1920, 'Full size': 16384 };

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

function fMeasure(found, truth) {
  let [both, sum] = [0, 0];
  found.data.forEach((level, i) => {
    const [isFound, isInk] = [level === 0, truth.data[i] < 128];
    both += isFound && isInk;
    sum += isFound + isInk;
  });
  return (200 * both) / sum;
}

async function measureDibco(vision, folder) {
  if (!existsSync(folder)) return console.log(`${folder} is missing.`);
  const scores = new Map();
  for (const file of readdirSync(folder).filter((name) => /\d\.png$/.test(name))) {
    const truth = await vision.gray(await pixelsOf(sharp(join(folder, file.replace('.png', '-truth.png')))));
    scores.set(file, fMeasure(await vision.binarize(await pixelsOf(sharp(join(folder, file)))), truth));
  }
  const row = startTable(['DIBCO', 'Pages', 'F-measure']);
  const parts = {
    'Even numbers (tuned on)': /[02468]\./,
    'Odd numbers (kept aside)': /[13579]\./,
    2016: /^2016/,
    2017: /^2017/,
    All: /./,
  };
  for (const [name, pattern] of Object.entries(parts)) {
    const part = [...scores].filter(([file]) => pattern.test(file)).map(([, score]) => score);
    row([name, part.length, mean(part).toFixed(1)]);
  }
}

const plain = (text) =>
  text.replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/—/g, '-').replace(/\s+/g, ' ').trim();

/** The fewest edits that turn some stretch of `text` into `passage`. */
function editsTo(passage, text) {
  let costs = Array(text.length + 1).fill(0);
  for (const letter of passage) {
    const next = [costs[0] + 1];
    for (let i = 0; i < text.length; i++)
      next.push(Math.min(costs[i] + (text[i] === letter ? 0 : 1), costs[i + 1] + 1, next[i] + 1));
    costs = next;
  }
  return Math.min(...costs);
}

async function readText(image) {
  const [input, env] = [await sharpOf(image).png().toBuffer(), { ...process.env, OMP_THREAD_LIMIT: '1' }];
  return plain(String(execFileSync('tesseract', ['-', '-', '--psm', '6'], { input, env, stdio: 'pipe' })));
}

async function measureReading(vision, photos, passages) {
  if (![photos, passages].every(existsSync) || spawnSync('tesseract', ['--version']).error)
    return console.log(`Tesseract, ${photos} or ${passages} is missing.`);
  const { images } = JSON.parse(readFileSync(join(photos, 'ground-truth.json'), 'utf8'));
  const methods = {
    binarize: (flat) => vision.binarize(flat),
    Grey: (flat) => vision.gray(flat),
    adaptiveThreshold: (flat) => vision.gray(adaptiveThreshold(flat, { size: 31, offset: 10 })),
  };
  const row = startTable(['Characters wrong, %', ...Object.keys(methods)]);
  for (const [label, side] of Object.entries(SIDES)) {
    const rates = [];
    for (const file of readdirSync(passages)) {
      const name = file.replace(/\.txt$/, '');
      const passage = plain(readFileSync(join(passages, file), 'utf8'));
      const image = sharp(join(photos, name)).autoOrient();
      const photo = await pixelsOf(image.resize(side, side, { fit: 'inside', withoutEnlargement: true }));
      const scale = photo.width / images[name].width;
      const corners = Object.values(images[name].corners).map(({ x, y }) => ({ x: scale * x, y: scale * y }));
      const page = pageFrom(corners, photo);
      const flat = await vision.warp(photo, page.matrix, page);
      const errors = [];
      for (const method of Object.values(methods))
        errors.push((100 * editsTo(passage, await readText(await method(flat)))) / passage.length);
      row([`${label}, ${name}`, ...errors.map((rate) => rate.toFixed(1))]);
      rates.push(errors);
    }
    row([`${label}, mean`, ...rates[0].map((_, i) => mean(rates.map((errors) => errors[i])).toFixed(1))]);
  }
}

async function measureRendered(vision) {
  const row = startTable(['Rendered, % right', 'Pages', 'Thin ink', 'Solid ink', 'Paper']);
  for (const [width, count] of [
    [400, 20],
    [1275, 10],
    [3000, 2],
  ]) {
    const scores = [];
    for (let i = 0; i < count; i++) {
      const { photo, score } = renderInk(FIRST_SEED + width + i, width);
      const jpeg = await sharpOf(photo).jpeg({ quality: 85 }).toBuffer();
      scores.push(score(await vision.binarize(await pixelsOf(sharp(jpeg)))));
    }
    const percent = (kind) => (100 * mean(scores.map((score) => score[kind]))).toFixed(2);
    row([`${width} pixels wide`, count, ...['thin', 'solid', 'paper'].map(percent)]);
  }
}

export async function measure({ folder, vision }) {
  await measureDibco(vision, join(folder, 'ink/dibco'));
  console.log();
  await measureReading(vision, join(folder, 'pages/scanic'), join(folder, 'ink/text'));
  console.log();
  await measureRendered(vision);
}
