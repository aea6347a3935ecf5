// Real photos of DVD covers, from the Stanford Mobile Visual Search set. Each reference is padded with white bars.
import { join } from 'node:path';
import sharp from 'sharp';
import { loadGray } from '../align/pairs.mjs';

const CAMERAS = ['Canon', 'Droid', 'E63', 'Palm'];
const FRAME = { width: 960, height: 960, fit: 'inside' };

/** The odd-numbered covers. Part 0 was looked at while the tracker was made, and part 1 was kept aside. */
export async function* covers(folder, part) {
  for (let number = 1 + 2 * part; number < 100; number += 4) {
    const file = `${String(number).padStart(3, '0')}.jpg`;
    const reference = join(folder, 'Reference', file);
    yield {
      name: file,
      padded: await loadGray(reference),
      trimmed: await loadGray(await sharp(reference).trim({ threshold: 24 }).png().toBuffer()),
      photos: await Promise.all(CAMERAS.map((camera) => loadGray(join(folder, camera, file), FRAME))),
    };
  }
}
