// Grey pictures with known faces, made from the project's photos.
import { grayPhoto } from '../../support/fixtures.mjs';
import { grayOf, sharpOf } from '../../support/rgb.mjs';

/** Where astronaut.png has its face, from brow to chin, and its eyes. */
export const FACE = { x: 180, y: 71, width: 90, height: 90 };
export const EYES = [
  [204, 101],
  [247, 103],
];

/** The line through those eyes is this many degrees off level. */
export const OWN_ANGLE = 3;

export const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export const distance = ([x, y], [u, v]) => Math.hypot(x - u, y - v);

export const blank = (width, height) => ({ data: new Uint8Array(width * height).fill(128), width, height });

export const dimmed = (image, share) => ({
  ...image,
  data: image.data.map((value) => Math.round(value * share)),
});

const astronaut = await grayPhoto('astronaut');

/** The astronaut's head as a square picture two faces wide, leaning clockwise by `angle` degrees. */
export async function head(faceSide, angle = 0) {
  const middle = (image, [x, y], side) =>
    sharpOf(image).extract({
      left: Math.round(x - side / 2),
      top: Math.round(y - side / 2),
      width: side,
      height: side,
    });
  const wide = await grayOf(middle(astronaut, centreOf(FACE), 230));
  const turned = await grayOf(sharpOf(wide).rotate(angle, { background: '#888' }));
  const side = Math.round(2 * faceSide);
  return grayOf(middle(turned, [turned.width / 2, turned.height / 2], 2 * FACE.width).resize(side, side));
}

/** Draws `part` into `image` with its centre at a point, as far as it fits. */
export function paste(image, part, [centreX, centreY]) {
  const [left, top] = [Math.round(centreX - part.width / 2), Math.round(centreY - part.height / 2)];
  const [from, to] = [Math.max(0, -left), Math.min(part.width, image.width - left)];
  for (let y = Math.max(0, -top); y < Math.min(part.height, image.height - top); y++) {
    const row = part.data.subarray(y * part.width + from, y * part.width + to);
    image.data.set(row, (top + y) * image.width + left + from);
  }
  return image;
}
