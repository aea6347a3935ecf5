// Between raw pixels and sharp's images.
import sharp from 'sharp';

export const sharpOf = ({ data, width, height }) =>
  sharp(data, { raw: { width, height, channels: data.length / (width * height) } });

/** As RGB. */
export async function pixelsOf(image) {
  const { data, info } = await image
    .removeAlpha()
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

/** A file or its bytes, upright and as RGB. */
export const decode = (file) => pixelsOf(sharp(file).autoOrient());
