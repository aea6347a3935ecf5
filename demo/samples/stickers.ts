// The Train view's sample: stickers of a bee on a desk, among other stickers and prints.
import type { Rect } from 'ocellus';
import cat from 'photos/chelsea.png';
import coffee from 'photos/coffee.png';
import type { Point } from '../drawing/pen';
import type { Input } from '../inputs/input';
import { openSample } from '../inputs/stills';
import { contextOf, newCanvas } from '../page/dom';
import { filmDesk, layDesk, seenAt, type Sheet, type Viewpoint } from './desk';
import { drawBee } from './leaflet';
import { printOf } from './prints';

const FRAME = { width: 960, height: 640 };

/** On the desk, in its pixels. */
const SPACING = 225;
const PRINT_SIDE = 185;
const STICKER_RADII = [72, 86, 78, 92, 66];

/** A sticker is drawn on a disc of this radius, and then scaled. */
const DISC_RADIUS = 185;
const PAPERS = ['#a9d3f5', '#f7f4ec', '#bfe8dc', '#ffc9a8'];
const EMBLEMS: Record<string, string> = {
  s: 'M0-135L33-45L128-42L53 17L79 109L0 56L-79 109L-53 17L-128-42L-33-45z',
  h: 'M0 120C-210-20-80-170 0-55C80-170 210-20 0 120z',
  l: 'M30-135L-75 20H-10L-30 135L75-25H10z',
};

// Rows of things: B is a bee, a small letter one of the emblems, and a digit a print.
const EXAMPLES: [rows: string[], viewpoint: Viewpoint][] = [
  [['Bs.0', 'h.Bl', '1B.s'], { pitch: 0.15, yaw: 0.06, distance: 930 }],
  [['l1Bh', 'Bs..', '.0hB'], { pitch: 0.3, yaw: -0.1, distance: 1000 }],
  [['.hsB', '0Bl1', 'sl.h'], { pitch: 0.22, yaw: 0, distance: 900 }],
];
const SCENE = ['hB1s', 'l.hB', 'Bs0l'];

export async function photosOfStickers(): Promise<{ photo: Input; boxes: Rect[] }[]> {
  const prints = await openPrints();
  return EXAMPLES.map(([rows, viewpoint], i) => {
    const sheets = sheetsOf(rows, prints, i);
    const { name, picture } = filmDesk(`Bees ${i + 1}`, layDesk(sheets), FRAME, () => viewpoint);
    const boxes = sheets.filter(({ isBee }) => isBee).map((bee) => boxOf(bee, viewpoint));
    return { photo: { kind: 'sample', name, picture }, boxes };
  });
}

export async function filmOfStickers(): Promise<Input> {
  const desk = layDesk(sheetsOf(SCENE, await openPrints(), EXAMPLES.length));
  return filmDesk('Another desk', desk, FRAME, (seconds) => ({
    pitch: 0.24 + 0.08 * Math.sin(0.6 * seconds),
    yaw: 0.1 * Math.sin(0.45 * seconds - 0.4),
    distance: 960 + 50 * Math.sin(0.35 * seconds),
  }));
}

async function openPrints(): Promise<HTMLCanvasElement[]> {
  const photos = await Promise.all([cat, coffee].map((url) => openSample('', url)));
  return photos.map(({ picture }) => printOf(picture, PRINT_SIDE));
}

/** `seed` varies the sizes, colours and places from desk to desk. */
function sheetsOf(rows: string[], prints: HTMLCanvasElement[], seed: number): (Sheet & { isBee: boolean })[] {
  return rows.flatMap((row, down) =>
    [...row].flatMap((sign, across) => {
      if (sign === '.') return [];
      const n = 7 * seed + 5 * down + across;
      const at: Point = [
        SPACING * (across - (row.length - 1) / 2) + 16 * Math.sin(2.1 * n),
        SPACING * (down - (rows.length - 1) / 2) + 16 * Math.cos(3.7 * n),
      ];
      const picture = prints[Number(sign)] ?? stickerOf(sign, n + down);
      return { picture, at, turn: 0.1 * Math.sin(1.3 * n), isBee: sign === 'B' };
    }),
  );
}

function stickerOf(sign: string, variety: number): HTMLCanvasElement {
  const radius = STICKER_RADII[variety % STICKER_RADII.length];
  const sticker = newCanvas({ width: 2 * radius, height: 2 * radius });
  const context = contextOf(sticker);
  context.setTransform(radius / DISC_RADIUS, 0, 0, radius / DISC_RADIUS, radius, radius);
  context.fillStyle = PAPERS[variety % PAPERS.length];
  context.arc(0, 0, DISC_RADIUS, 0, 2 * Math.PI);
  context.fill();
  context.fillStyle = '#0a605c';
  if (sign in EMBLEMS) context.fill(new Path2D(EMBLEMS[sign]));
  else drawBee(context, [0, 20]);
  return sticker;
}

function boxOf({ picture, at: [x, y] }: Sheet, viewpoint: Viewpoint): Rect {
  const radius = picture.width / 2;
  const rim = Array.from({ length: 16 }, (_, i) => {
    const angle = (i * Math.PI) / 8;
    return seenAt([x + radius * Math.cos(angle), y + radius * Math.sin(angle)], viewpoint, FRAME);
  });
  return Ocellus.boundingRect(rim.map(([x, y]) => ({ x: Math.round(x), y: Math.round(y) })));
}
