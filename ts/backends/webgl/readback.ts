import { caughtUp } from './fence';
import { BYTES_PER_TEXEL, type Surface } from './surface';

// Each fetch is a round trip to the GPU's process, which takes as long as copying this much once more.
const MAX_SLICED_BYTES = 2 ** 19;

/** Copies surfaces into one pixel buffer, and waits on a fence so that the page is never blocked. */
export async function readBack(gl: WebGL2RenderingContext, surfaces: Surface[]): Promise<ArrayBuffer[]> {
  let total = 0;
  const ranges = surfaces.map(({ format, texels }) => {
    const range = { offset: total, length: texels.width * texels.height * BYTES_PER_TEXEL[format] };
    total += range.length;
    return range;
  });

  const buffer = gl.createBuffer();
  gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
  gl.bufferData(gl.PIXEL_PACK_BUFFER, total, gl.STREAM_READ);
  surfaces.forEach((surface, i) => copyToBuffer(gl, surface, ranges[i].offset));

  try {
    await caughtUp(gl);
    gl.bindBuffer(gl.PIXEL_PACK_BUFFER, buffer);
    const fetch = (offset: number, length: number): ArrayBuffer => {
      const bytes = new Uint8Array(length);
      gl.getBufferSubData(gl.PIXEL_PACK_BUFFER, offset, bytes);
      return bytes.buffer;
    };
    const all = total <= MAX_SLICED_BYTES ? fetch(0, total) : undefined;
    return ranges.map(({ offset, length }) => all?.slice(offset, offset + length) ?? fetch(offset, length));
  } finally {
    gl.deleteBuffer(buffer);
  }
}

function copyToBuffer(gl: WebGL2RenderingContext, surface: Surface, offset: number): void {
  const [format, type] =
    surface.format === 'gray' ? [gl.RGBA, gl.UNSIGNED_BYTE] : [gl.RGBA_INTEGER, gl.UNSIGNED_INT];
  const rowTexels = surface.texels.width;
  gl.pixelStorei(gl.PACK_ROW_LENGTH, rowTexels);
  for (const { x, y, width, height, layer } of surface.tiles()) {
    gl.bindFramebuffer(gl.FRAMEBUFFER, surface.texture.framebuffers[layer]);
    gl.readPixels(
      0,
      0,
      width,
      height,
      format,
      type,
      offset + (y * rowTexels + x) * BYTES_PER_TEXEL[surface.format],
    );
  }
}
