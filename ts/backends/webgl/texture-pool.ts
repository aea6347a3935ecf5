// Keeps textures from one job to the next, so that a stream of frames allocates none.
import { outOfMemory } from '../../base/errors';

const MAX_IDLE_BYTES = 256 * 2 ** 20;
const MAX_IDLE_TEXTURES = 192;
const MAX_IDLE_JOBS = 16;

export interface TextureSpec {
  /** TEXTURE_2D for uploads, or TEXTURE_2D_ARRAY for surfaces. */
  target: GLenum;
  internalFormat: GLenum;
  bytesPerTexel: number;
  width: number;
  height: number;
  layers: number;
  /** Whether a pass draws all the layers at once, as its outputs. */
  isPlanar?: boolean;
}

export interface Texture {
  key: string;
  handle: WebGLTexture;
  /** One for each layer of a surface, or for all its planes. */
  framebuffers: WebGLFramebuffer[];
  bytes: number;
  lastJob: number;
}

export class TexturePool {
  /** Textures that exist, idle or not. */
  count = 0;
  /** The longest idle comes first. */
  private idle: Texture[] = [];
  private job = 0;

  constructor(private readonly gl: WebGL2RenderingContext) {}

  acquire(spec: TextureSpec): Texture {
    const { target, internalFormat, width, height, layers, isPlanar } = spec;
    const key = [target, internalFormat, width, height, layers, isPlanar].join();
    // The latest, so that a spare of the same shape grows stale and goes.
    const index = this.idle.map((texture) => texture.key).lastIndexOf(key);
    return index < 0 ? this.create(key, spec) : this.idle.splice(index, 1)[0];
  }

  release(texture: Texture): void {
    texture.lastJob = this.job;
    this.idle.push(texture);
  }

  /** To be called after each job. */
  trim(): void {
    this.job++;
    let bytes = this.idle.reduce((sum, texture) => sum + texture.bytes, 0);
    while (this.idle.length > 0) {
      const [oldest] = this.idle;
      const isStale = this.job - oldest.lastJob > MAX_IDLE_JOBS;
      if (!isStale && bytes <= MAX_IDLE_BYTES && this.idle.length <= MAX_IDLE_TEXTURES) break;
      bytes -= oldest.bytes;
      this.destroy(oldest);
      this.idle.shift();
    }
  }

  clear(): void {
    for (const texture of this.idle.splice(0)) this.destroy(texture);
  }

  private create(
    key: string,
    { target, internalFormat, bytesPerTexel, width, height, layers, isPlanar }: TextureSpec,
  ): Texture {
    const { gl } = this;
    const handle = gl.createTexture();
    gl.bindTexture(target, handle);
    // An integer texture reads as black under the default, linear filters.
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.NEAREST);
    gl.texParameteri(target, gl.TEXTURE_MAG_FILTER, gl.NEAREST);

    const framebuffers: WebGLFramebuffer[] = [];
    if (target === gl.TEXTURE_2D) {
      gl.texStorage2D(target, 1, internalFormat, width, height);
    } else {
      gl.texStorage3D(target, 1, internalFormat, width, height, layers);
      const outputs = Array.from({ length: isPlanar ? layers : 1 }, (_, i) => gl.COLOR_ATTACHMENT0 + i);
      for (let layer = 0; layer < layers; layer += outputs.length) {
        framebuffers.push(gl.createFramebuffer());
        gl.bindFramebuffer(gl.FRAMEBUFFER, framebuffers[layer]);
        outputs.forEach((output, i) =>
          gl.framebufferTextureLayer(gl.FRAMEBUFFER, output, handle, 0, layer + i),
        );
        gl.drawBuffers(outputs);
      }
    }
    const texture = {
      key,
      handle,
      framebuffers,
      bytes: width * height * layers * bytesPerTexel,
      lastJob: this.job,
    };
    this.count++;
    // Any one output must work. Several need not: iPhones up to the 7 allow 256 bits a pixel in all.
    if (isPlanar && gl.checkFramebufferStatus(gl.FRAMEBUFFER) !== gl.FRAMEBUFFER_COMPLETE) {
      this.destroy(texture);
      throw outOfMemory();
    }
    return texture;
  }

  private destroy({ handle, framebuffers }: Texture): void {
    for (const framebuffer of framebuffers) this.gl.deleteFramebuffer(framebuffer);
    this.gl.deleteTexture(handle);
    this.count--;
  }
}
