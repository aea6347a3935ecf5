// Flat pages under uneven light, with the place of their ink known.
import { seededRandom } from '../../conformance/inputs.mjs';
import { blankImage, dice, fillRect, writeLine } from './print.mjs';
import { expose, lighting } from './photos.mjs';

const PAPER = 235;

/** An RGB photo of text, hairlines, a heavy heading and two solid blocks, and `score(scan)` for its binarization. */
export function renderInk(seed, width, settings = {}) {
  const random = seededRandom(seed);
  const roll = dice(random);
  const height = Math.round(1.3 * width);
  const {
    ink = roll.between(15, 70),
    shadow = true,
    blur = roll.pick([0, 1]),
    noise = roll.between(1, 6),
  } = settings;
  const photo = blankImage(width, height, [PAPER, PAPER, PAPER]);
  const [colour, size] = [[ink, ink, ink], Math.max(9, width / 70)];
  const [left, across] = [0.08 * width, 0.84 * width];
  writeLine(photo, roll, left, 0.04 * height, across, 0.07 * height, colour, 0.016 * height);
  for (let y = 0.14 * height; y < 0.55 * height; y += 1.8 * size)
    writeLine(photo, roll, left, y, across, size, colour);
  for (const y of [0.58, 0.6]) fillRect(photo, left, Math.round(y * height), across, 1, colour);
  fillRect(photo, left, 0.63 * height, across, 0.05 * height, colour);
  fillRect(photo, 0.3 * width, 0.71 * height, 0.4 * width, 0.22 * height, colour);

  const cover = new Float32Array(width * height).map((_, i) => (PAPER - photo.data[3 * i]) / (PAPER - ink));
  expose(random, photo, { light: lighting(roll, photo, shadow), blur, noise });
  const isClear = (i) =>
    [0, 1, 2].every((far) =>
      [0, far, -far].every(
        (x) => !(cover[i + x] || cover[i + x + far * width] || cover[i + x - far * width]),
      ),
    );

  /** The shares of thin ink, of solid ink and of paper two pixels clear of ink that `scan` has right. */
  function score(scan) {
    const tallies = { thin: [0, 0], solid: [0, 0], paper: [0, 0] };
    cover.forEach((share, i) => {
      const inkKind = i < 0.12 * cover.length || i > 0.62 * cover.length ? 'solid' : 'thin';
      const kind = share > 0.75 ? inkKind : isClear(i) && 'paper';
      if (!kind) return;
      tallies[kind][0] += scan.data[i] === (kind === 'paper' ? 255 : 0);
      tallies[kind][1]++;
    });
    return Object.fromEntries(Object.entries(tallies).map(([kind, [right, all]]) => [kind, right / all]));
  }
  return { photo, score };
}
