// `findPage` on real photos with and without a page, beside its peers, and on rendered ones; the tracker; and proportions.
import { join } from 'node:path';
import sharp from 'sharp';
import { startTable } from '../../support/text-table.mjs';
import { KINDS } from '../../scenes/page/print.mjs';
import { pageErrors, renderScene } from '../../scenes/page/photos.mjs';
import { fixturePath } from '../../support/fixtures.mjs';
import { decode } from '../../support/rgb.mjs';
import { median } from '../bench/timing.mjs';
import { measureClips } from './pages/clips.mjs';
import { openPeers } from './pages/peers.mjs';
import { measureProportions } from './pages/proportions.mjs';
import { realSets } from './pages/sets.mjs';

// The networks were fitted on other seeds.
const FIRST_SEED = 100_000;
// A page is counted as large if it covers this share of the photo.
const LARGE_SHARE = 0.1;
const GROUND_PHOTOS = ['astronaut', 'camera', 'chelsea', 'coffee', 'graf1', 'rubberwhale1', 'street'];

async function throughJpeg({ data, width, height }) {
  return decode(
    await sharp(data, { raw: { width, height, channels: 3 } })
      .jpeg({ quality: 85 })
      .toBuffer(),
  );
}

function shareOf({ photo, corners: [a, b, c, d] }) {
  const area = ((c[0] - a[0]) * (d[1] - b[1]) - (c[1] - a[1]) * (d[0] - b[0])) / 2;
  return area / (photo.width * photo.height);
}

async function measureRendered(vision) {
  const photos = await Promise.all(GROUND_PHOTOS.map((name) => decode(fixturePath(`photos/${name}.png`))));
  const sets = [
    ...['dark', 'light', 'cluttered', 'photo'].map((ground) => [
      `640×480, ${ground}`,
      60,
      { ground, photos },
    ]),
    ['1200×1600', 18, { width: 1200, height: 1600 }],
    ['4000×3000', 3, { width: 4000, height: 3000 }],
  ];
  const row = startTable([
    'Rendered',
    'Photos',
    'Right',
    'Corners alone',
    'null',
    'Median, px',
    'Right of the large',
  ]);
  let seed = FIRST_SEED;
  for (const [title, count, settings] of sets) {
    const found = [];
    let largeCount = 0;
    for (let i = 0; i < count; i++) {
      const scene = renderScene(seed++, { ...settings, kind: KINDS[i % KINDS.length] });
      const page = await vision.findPage(await throughJpeg(scene.photo));
      const isLarge = shareOf(scene) >= LARGE_SHARE;
      if (isLarge) largeCount++;
      if (page) found.push({ ...pageErrors(page, scene), isLarge });
    }
    const close = found.filter(({ corner }) => corner < 0.005);
    const { width = 640, height = 480 } = settings;
    const error = median(close.map(({ corner }) => corner)) * Math.hypot(width, height);
    const right = close.filter(({ aspect }) => aspect < 0.05);
    const large = `${right.filter(({ isLarge }) => isLarge).length} of ${largeCount}`;
    row([title, count, right.length, close.length, count - found.length, error.toFixed(2), large]);
  }
}

/** A photo is right if each corner is within 2% of the diagonal, or if it has no page and gives `null`. */
async function measureReal(vision, folder) {
  const peers = await openPeers(join(folder, 'peers'));
  const finders = { findPage: (_, photo) => vision.findPage(photo), ...peers.finders };
  const row = startTable([
    'Real photos: right / wrong / missed',
    'Kept aside',
    'Photos',
    ...Object.keys(finders),
  ]);
  for (const { title, isKeptAside, photos } of realSets(folder)) {
    const counts = Object.values(finders).map(() => ({ right: 0, wrong: 0, missed: 0 }));
    for (const { file, corners } of photos) {
      const photo = await decode(file);
      for (const [i, find] of Object.values(finders).entries()) {
        const page = await find(file, photo);
        const isRight = corners ? page && pageErrors(page, { photo, corners }).corner < 0.02 : !page;
        counts[i][isRight ? 'right' : page ? 'wrong' : 'missed']++;
      }
    }
    const cells = counts.map((count) => Object.values(count).join(' / '));
    row([title, isKeptAside ? 'yes' : 'no', photos.length, ...cells]);
  }
  await peers.close();
}

export async function measure({ folder, vision }) {
  await measureReal(vision, join(folder, 'pages'));
  console.log();
  await measureClips(vision, realSets(join(folder, 'pages')));
  console.log();
  await measureRendered(vision);
  console.log();
  measureProportions();
}
