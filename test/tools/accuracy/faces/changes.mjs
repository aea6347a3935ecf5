// Harder photos, made from labelled ones. An image is grey, and a face is a box.
import { blank, centreOf, dimmed as dimmedImage, paste } from '../../../scenes/detect/faces.mjs';
import { sharpOf } from '../../../support/rgb.mjs';
import { toGray } from './sets.mjs';

const scaleBox = ({ x, y, width, height }, scale, [left, top] = [0, 0]) => ({
  x: left + x * scale,
  y: top + y * scale,
  width: width * scale,
  height: height * scale,
});

/** `change` takes the image and its faces, and gives both anew. */
export const changed = (photo, change) => ({
  path: photo.path,
  async open() {
    return change(await photo.load(), photo.faces);
  },
});

export const unchanged = (image, faces) => ({ image, faces });

export const dimmed = (share) => (image, faces) => ({
  image: dimmedImage(image, share),
  faces,
});

/** `scaleOf` takes the image and its faces. */
export const scaled = (scaleOf) => async (image, faces) => {
  const width = Math.round(image.width * scaleOf(image, faces));
  return {
    image: await toGray(sharpOf(image).resize(width)),
    faces: faces.map((face) => scaleBox(face, width / image.width)),
  };
};

/** The one face, leaning by `angle` degrees clockwise in the middle of a picture that is four faces high. */
export const tilted =
  (angle) =>
  async (image, [face]) => {
    const [width, height, side] = [640, 480, 120];
    const turn = ((angle - (face.angle ?? 0)) * Math.PI) / 180;
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    const source = await toGray(sharpOf(image).resize(Math.round((image.width * side) / face.width)));
    const [centreX, centreY] = centreOf(scaleBox(face, side / face.width));
    const data = new Uint8Array(width * height).map((_, i) => {
      const [across, down] = [(i % width) - width / 2, Math.floor(i / width) - height / 2];
      const x = Math.floor(centreX + across * cos + down * sin);
      const y = Math.floor(centreY - across * sin + down * cos);
      return x >= 0 && x < source.width && y >= 0 && y < source.height
        ? source.data[y * source.width + x]
        : 128;
    });
    const box = { x: (width - side) / 2, y: (height - side) / 2, width: side, height: side, angle };
    return { image: { data, width, height }, faces: [box] };
  };

const TWELVE_MEGAPIXELS = { width: 4000, height: 3000 };

/** The one face, `side` pixels wide in the middle of a picture of this size. */
const framed =
  (side, { width, height }) =>
  async (image, [face]) => {
    const [x, y] = centreOf(face);
    const [across, down] = [width, height].map((length) => Math.round((length * face.width) / side));
    const [left, top] = [Math.round(x - across / 2), Math.round(y - down / 2)];
    const part = paste(blank(across, down), image, [image.width / 2 - left, image.height / 2 - top]);
    return {
      image: await toGray(sharpOf(part).resize(width, height, { fit: 'fill' })),
      faces: [{ x: (width - side) / 2, y: (height - side) / 2, width: side, height: side }],
    };
  };

export const filling = framed(2700, TWELVE_MEGAPIXELS);

/** Sixty photos of one face each in 12 megapixels, with the faces `side` pixels wide. */
export function scattered(photos, side) {
  const tile = TWELVE_MEGAPIXELS.width / 10;
  return collage(photos, 10, tile, framed(side, { width: tile, height: tile }), TWELVE_MEGAPIXELS.height);
}

/** One picture of `columns` photos a row, each fitted into a square tile. */
export async function collage(
  photos,
  columns,
  tile,
  fit = scaled((image) => (tile - 1) / Math.max(image.width, image.height)),
  height = Math.ceil(photos.length / columns) * tile,
) {
  const width = columns * tile;
  const [data, faces] = [new Uint8Array(width * height).fill(128), []];
  for (const [i, photo] of photos.entries()) {
    const { image, faces: boxes } = await fit(await photo.load(), photo.faces);
    const [left, top] = [(i % columns) * tile, Math.floor(i / columns) * tile];
    for (let y = 0; y < image.height; y++) {
      data.set(image.data.subarray(y * image.width, (y + 1) * image.width), (top + y) * width + left);
    }
    faces.push(...boxes.map((box) => scaleBox(box, 1, [left, top])));
  }
  return { image: { data, width, height }, faces };
}
