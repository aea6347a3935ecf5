// Between raw pixels and sharp's images.
import sharp from 'sharp';

export const sharpOf = ({ data, width, height }) =>
  sharp(data, { raw: { width, height, channels: data.length / (width * height) } });

async function rawOf(image) {
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** Unlike a Buffer's, the `slice` of a plain array is a copy. */
const plain = (pixels) => ({ ...pixels, data: new Uint8Array(pixels.data) });

/** As RGB. */
export const pixelsOf = (image) => rawOf(image.removeAlpha().toColourspace('srgb'));
export const rgbaOf = (image) => rawOf(image.toColourspace('srgb').ensureAlpha()).then(plain);
export const grayOf = (image) => rawOf(image.greyscale()).then(plain);

/** A file or its bytes, upright and as RGB. */
export const decode = (file) => pixelsOf(sharp(file).autoOrient());
