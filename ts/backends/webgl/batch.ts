// The GPU work of one job. Whatever it acquires goes back to the pool when the job ends.
import { setUniforms } from 'twgl.js';
import { contextLost, outOfMemory } from '../../base/errors';
import { bytesOf } from '../../base/pixels';
import type { Rect, Size } from '../../base/rectangles';
import { LIST_WIDTH, type Device, type Program } from './device';
import { readBack } from './readback';
import { BYTES_PER_TEXEL, Surface, texelsOf, type SurfaceFormat } from './surface';
import type { Texture, TextureSpec } from './texture-pool';

/** A surface `name` also sets `nameShape`. */
export type Uniforms = Record<string, Surface | WebGLTexture | number | boolean | ArrayLike<number>>;

/** Texels to draw, and any uniforms that hold for them alone. */
export type Area = Rect & { uniforms?: Record<string, number | number[]> };

// The layers of planes and of phases: as many outputs as WebGL2 promises.
const PLANES = 4;

export class Batch {
  private readonly held = new Set<Texture>();
  private readonly earlierErrors: number;

  /** `checkWanted` throws once the call has been aborted. */
  constructor(
    readonly device: Device,
    readonly checkWanted: () => void,
  ) {
    this.earlierErrors = device.errors;
  }

  texture(spec: TextureSpec): Texture {
    const texture = this.device.pool.acquire(spec);
    this.held.add(texture);
    return texture;
  }

  /** Its contents are arbitrary until drawn. */
  surface(format: SurfaceFormat, size: Size): Surface {
    const { gl, tileSide } = this.device;
    const { width, height } = texelsOf(format, size);
    const [across, down] = [Math.ceil(width / tileSide), Math.ceil(height / tileSide)];
    const bytesPerTexel = BYTES_PER_TEXEL[format];
    const isPlanar = format === 'planes' || format === 'phases';
    // Tiles at the right and bottom are padded to the size of the others.
    const texture = this.texture({
      target: gl.TEXTURE_2D_ARRAY,
      internalFormat: format === 'gray' ? gl.RGBA8 : [gl.R32UI, gl.RG32UI, gl.RGBA32UI][bytesPerTexel >> 3],
      bytesPerTexel,
      width: Math.min(width, tileSide),
      height: Math.min(height, tileSide),
      layers: isPlanar ? PLANES : across * down,
      isPlanar,
    });
    return new Surface(format, size, texture, tileSide, across);
  }

  /** Room for at least `count` items. */
  list(count: number, format: 'words' | 'pairs' = 'words'): Surface {
    const rows = Math.max(1, Math.ceil(count / LIST_WIDTH));
    // Few distinct heights, so that the pool can reuse them while counts vary.
    const pooled = this.surface(format, { width: LIST_WIDTH, height: 2 ** Math.ceil(Math.log2(rows)) });
    return pooled.cropped({ width: LIST_WIDTH, height: rows });
  }

  /** A list of these numbers, four to an item, padded with zeros. Floats keep their bits. */
  listOf(numbers: Int32Array | Uint32Array | Float32Array): Surface {
    const { gl } = this.device;
    const list = this.list(numbers.length / 4);
    let words = new Uint32Array(numbers.buffer, numbers.byteOffset, numbers.length);
    if (words.length < 4 * LIST_WIDTH * list.height) {
      words = new Uint32Array(4 * LIST_WIDTH * list.height);
      bytesOf(words).set(bytesOf(numbers));
    }
    gl.bindTexture(gl.TEXTURE_2D_ARRAY, list.texture.handle);
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, LIST_WIDTH);
    for (const { x, y, width, height, layer } of list.tiles()) {
      const [format, type, start] = [gl.RGBA_INTEGER, gl.UNSIGNED_INT, 4 * (y * LIST_WIDTH + x)];
      gl.texSubImage3D(gl.TEXTURE_2D_ARRAY, 0, 0, 0, layer, width, height, 1, format, type, words, start);
    }
    gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 0);
    return list;
  }

  /** Fills a surface of integers with zeros, and returns it. */
  clear(target: Surface): Surface {
    const { gl } = this.device;
    for (const framebuffer of target.texture.framebuffers) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffer);
      gl.clearBufferuiv(gl.COLOR, 0, [0, 0, 0, 0]);
    }
    return target;
  }

  /** Runs a pass over `target`, or over `areas` alone, and returns `target`. */
  draw(program: Program, target: Surface, uniforms: Uniforms, areas?: Area | Area[]): Surface {
    const { gl } = this.device;
    const values: Record<string, unknown> = { ...uniforms };
    for (const [name, value] of Object.entries(uniforms)) {
      if (!(value instanceof Surface)) continue;
      values[name] = value.texture.handle;
      values[`${name}Shape`] = [value.width, value.height, value.tilesAcross];
    }
    gl.useProgram(program.program);
    setUniforms(program.uniformSetters, values);

    for (const tile of target.tiles()) {
      gl.bindFramebuffer(gl.FRAMEBUFFER, target.texture.framebuffers[tile.layer]);
      setUniforms(program.uniformSetters, { tileOrigin: [tile.x, tile.y] });
      for (const { x, y, width, height, uniforms: own } of [areas ?? (tile as Area)].flat()) {
        const [left, right] = [Math.max(x - tile.x, 0), Math.min(x + width - tile.x, tile.width)];
        const [top, bottom] = [Math.max(y - tile.y, 0), Math.min(y + height - tile.y, tile.height)];
        if (left >= right || top >= bottom) continue;
        if (own) setUniforms(program.uniformSetters, own);
        gl.viewport(left, top, right - left, bottom - top);
        gl.drawArrays(gl.TRIANGLES, 0, 3);
      }
    }
    return target;
  }

  /** Each surface's texels, row by row, after one wait for the GPU. */
  async read(surfaces: Surface[]): Promise<ArrayBuffer[]> {
    const { device } = this;
    const buffers = await readBack(device.gl, surfaces);
    // A texture or buffer that could not be allocated reads as zeros. The GPU is idle now, so asking is cheap.
    device.countErrors();
    if (device.isLost) throw contextLost();
    if (device.errors > this.earlierErrors) throw outOfMemory();
    this.checkWanted();
    return buffers;
  }

  /** Gives textures back before the job ends, for later passes to reuse. */
  release(...finished: { texture: Texture }[]): void {
    for (const { texture } of finished) if (this.held.delete(texture)) this.device.pool.release(texture);
  }

  /** After a failure nothing on the GPU can be trusted, so nothing is kept. */
  finish(succeeded: boolean): void {
    const { pool, uniformBlocks } = this.device;
    for (const texture of this.held) this.release({ texture });
    if (succeeded) return pool.trim();
    pool.clear();
    uniformBlocks.trim(0);
    this.device.countErrors();
  }
}

/** Runs one job, and then gives its textures back. */
export async function runJob<Result>(
  device: Device,
  work: (batch: Batch) => Promise<Result>,
  checkWanted = (): void => {},
): Promise<Result> {
  const batch = new Batch(device, checkWanted);
  try {
    const result = await work(batch);
    batch.finish(true);
    return result;
  } catch (error) {
    batch.finish(false);
    throw device.isLost ? contextLost() : error;
  }
}
