// A clip made from one photo, as a camera in a hand would see it: each frame has its own place, scale and noise.
import { seededRandom } from '../../conformance/inputs.mjs';
import { pixelsOf, sharpOf } from '../../support/rgb.mjs';

const LONGER_SIDE = 640;
// In pixels of a frame: the most that the picture's edges move. In grey levels: the most noise.
const [SHAKE, NOISE] = [8, 6];

/** Gives `{ photo, corners }` for each of `count` frames. The `corners` move with the picture, if there are any. */
export async function* handHeld({ photo, corners }, count) {
  const random = seededRandom(1);
  const zoom = LONGER_SIDE / Math.max(photo.width, photo.height);
  const [width, height] = [photo.width, photo.height].map((side) => Math.round(side * zoom));
  const still = await pixelsOf(sharpOf(photo).resize(width, height, { fit: 'fill' }));
  for (let i = 0; i < count; i++) {
    const [left, top, right, bottom] = [0, 1, 2, 3].map(() => Math.floor(SHAKE * random()));
    const seen = { left, top, width: width - left - right, height: height - top - bottom };
    const { data } = await pixelsOf(sharpOf(still).extract(seen).resize(width, height, { fit: 'fill' }));
    const noisy = new Uint8ClampedArray(data);
    for (let k = 0; k < noisy.length; k++) noisy[k] += NOISE * (2 * random() - 1);
    yield {
      photo: { data: noisy, width, height },
      corners: corners?.map(([x, y]) => [
        ((x * zoom - left) * width) / seen.width,
        ((y * zoom - top) * height) / seen.height,
      ]),
    };
  }
}
