// One photo as each kind of source. `next` gives a source that no cache has seen, `bare` is the least that the browser
// must do to get at its pixels, and `rest` stops what would slow the other sources' turns. One that shows
// another picture than the photo has that as `otherPixels`. Runs in pages.
import { loadImage, playingVideo } from '../device/sources.mjs';

export const TILES = ['graf1.png', 'street.png', 'coffee.png', 'rubberwhale1.png', 'chelsea.png'];
const VIDEO_SIZES = ['640x480', '1920x1080'];

const blank = (size) => Object.assign(document.createElement('canvas'), size).getContext('2d');

/** A sheet with a portrait, on photos that lie side by side at their own size, so that every pixel has real detail. */
async function collage({ width, height }, folder) {
  const [portrait, ...tiles] = await Promise.all(
    ['astronaut.png', ...TILES].map((name) => loadImage(`${folder}/${name}`)),
  );
  const context = blank({ width, height });
  for (let y = 0, i = 0; y < height; y += 300)
    for (let x = 0; x < width; x += 450) context.drawImage(tiles[i++ % tiles.length], x, y);
  context.setTransform(width, 0.06 * width, -0.06 * width, width, width / 2, height / 2);
  context.fillStyle = '#f4f2ec';
  context.fillRect(-0.35, -0.25, 0.7, 0.5);
  context.drawImage(portrait, -0.15, -0.15, 0.3, 0.3);
  return context.canvas;
}

async function stretched(url, size) {
  const context = blank(size);
  context.imageSmoothingQuality = 'high';
  context.drawImage(await loadImage(url), 0, 0, size.width, size.height);
  return context.canvas;
}

/** A JPEG file of this size: of the picture at `url`, or else of a collage. With no size it is that file itself. */
export async function photoFile(size, url, folder) {
  if (!size) return (await fetch(url)).blob();
  const canvas = await (url ? stretched(url, size) : collage(size, folder));
  return new Promise((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.9));
}

/** What a decoder would give for these pixels, without their colour. */
function stillFrame({ data, width, height }) {
  const planes = new Uint8Array(width * height + 2 * Math.ceil(width / 2) * Math.ceil(height / 2)).fill(128);
  for (let i = 0; i < width * height; i++) planes[i] = 16 + (219 * data[4 * i + 1]) / 255;
  return new VideoFrame(planes, { format: 'I420', codedWidth: width, codedHeight: height, timestamp: 0 });
}

const decodeOnly = async (source) => (await createImageBitmap(source)).close();

export const INPUTS = {
  raw({ pixels }) {
    const copy = new Uint8Array(pixels.data.length);
    return { next: () => pixels, bare: ({ data }) => copy.set(data) };
  },
  canvas({ pixels: { data, width, height } }) {
    const [context, image] = [blank({ width, height }), new ImageData(data, width)];
    return {
      next: () => (context.putImageData(image, 0, 0), context.canvas),
      bare: () => context.getImageData(0, 0, width, height),
    };
  },
  image: ({ bytes, type }) => ({
    async next() {
      const url = URL.createObjectURL(new Blob([bytes], { type }));
      return loadImage(url).finally(() => URL.revokeObjectURL(url));
    },
    bare: decodeOnly,
  }),
  blob: ({ bytes, type }) => ({
    async next() {
      const blob = new Blob([bytes], { type });
      // A Blob's bytes go to the browser's store in the background. A user's file is there already.
      await blob.slice(-1).arrayBuffer();
      return blob;
    },
    bare: decodeOnly,
  }),
  /** A playing clip where there is one of this size, and otherwise the photo as a grey VideoFrame. */
  async video({ pixels, videos, read }) {
    const copy = new Uint8Array(pixels.data.length);
    const bare = async (source) => {
      const frame = new VideoFrame(source, { timestamp: 0 });
      await frame.copyTo(copy).finally(() => frame.close());
    };
    const size = `${pixels.width}x${pixels.height}`;
    if (!VIDEO_SIZES.includes(size)) {
      const frame = stillFrame(pixels);
      return { next: () => frame, bare, otherPixels: await read(frame), close: () => frame.close() };
    }
    const clip = await playingVideo(`${videos}/street-${size}.webm`);
    const video = await clip.next();
    video.pause();
    const next = () => video.play().then(clip.next);
    return { next, rest: () => video.pause(), bare, otherPixels: await read(video), close: clip.close };
  },
};
