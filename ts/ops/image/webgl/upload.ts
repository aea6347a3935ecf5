import grayShader from '../../../../glsl/image/gray.frag';
import type { Batch } from '../../../backends/webgl/batch';
import type { Surface } from '../../../backends/webgl/surface';
import type { Texture } from '../../../backends/webgl/texture-pool';
import { copyRows, type Channels, type Pixels } from '../../../base/pixels';
import { tiles, type Rect, type Size } from '../../../base/rectangles';
import type { Frame } from '../../../input/frame';

/** Must have finished before the first upload, which cannot wait for a compiler. */
export async function prepareUpload(batch: Batch): Promise<void> {
  await batch.device.program(grayShader);
}

/** What red, green and blue give to a plane, out of 32,768. */
export type Shares = [number, number, number];

export const IN_GRAY: Shares[] = [[9798, 19235, 3735]];
export const IN_COLOUR: Shares[] = [
  [32768, 0, 0],
  [0, 32768, 0],
  [0, 0, 32768],
];

/** Uploads the view's region, a tile at a time, and mixes a plane from it for each of `mixes`. */
export function uploadPlanes(batch: Batch, frame: Frame, mixes: Shares[]): Surface[] {
  const { tileSide } = batch.device;
  const planes = mixes.map(() => batch.surface('gray', frame.view.region));
  // Half the height keeps a tile that passes through a canvas well under the cap of iOS.
  for (const tile of tiles(planes[0], tileSide, tileSide / 2)) {
    const source = frame.lend ? uploadCanvas(batch, frame, tile) : uploadPixels(batch, frame.read(tile));
    const uniforms = {
      source: source.handle,
      sourceOrigin: [tile.x, tile.y],
      isGray: frame.kind === 'gray',
      isLimitedRange: frame.isLimitedRange ?? false,
      isPremultiplied: frame.lend !== undefined,
    };
    const area = { ...tile, x: tile.x / 4, width: Math.ceil(tile.width / 4) };
    for (const [i, shares] of mixes.entries())
      batch.draw(batch.device.compiled(grayShader), planes[i], { ...uniforms, shares }, area);
    batch.release({ texture: source });
  }
  return planes;
}

function bindUploadTexture(batch: Batch, { width, height }: Size, channels: Channels): Texture {
  const { gl } = batch.device;
  const internalFormat = { 1: gl.R8, 3: gl.RGB8, 4: gl.RGBA8 }[channels];
  const target = gl.TEXTURE_2D;
  const texture = batch.texture({
    target,
    internalFormat,
    bytesPerTexel: channels,
    width,
    height,
    layers: 1,
  });
  gl.bindTexture(target, texture.handle);
  return texture;
}

function uploadCanvas(batch: Batch, frame: Frame, tile: Rect): Texture {
  const { gl } = batch.device;
  const texture = bindUploadTexture(batch, tile, 4);
  // Canvases are stored premultiplied, and undoing that would lose bits.
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  try {
    frame.lend?.(tile, (canvas) =>
      gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, gl.RGBA, gl.UNSIGNED_BYTE, canvas),
    );
  } finally {
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  }
  return texture;
}

function uploadPixels(batch: Batch, pixels: Pixels): Texture {
  const { gl } = batch.device;
  const { width, height, channels } = pixels;
  const texture = bindUploadTexture(batch, pixels, channels);
  let { data } = pixels;
  // WebGL refuses a view of a buffer that can change its size.
  const { resizable, growable } = data.buffer as { resizable?: boolean; growable?: boolean };
  if (pixels.stride !== width * channels || resizable || growable)
    copyRows(pixels, (data = new Uint8Array(width * height * channels)), 0);
  const format = { 1: gl.RED, 3: gl.RGB, 4: gl.RGBA }[channels];
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, format, gl.UNSIGNED_BYTE, data);
  return texture;
}
