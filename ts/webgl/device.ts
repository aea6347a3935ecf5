// Owns the context and everything in it, so that recovering from a loss is making a new device.
import { createProgramInfoAsync, type ProgramInfo } from 'twgl.js';
import coverShader from '../../glsl/core/cover.vert';
import surfaceLibrary from '../../glsl/core/surface.glsl';
import { createCanvas } from '../core/canvas';
import { contextLost, VisionError } from '../core/errors';
import { TexturePool } from './texture-pool';

export type Program = ProgramInfo;

export const LIST_WIDTH = 1024;

// Larger tiles would gain nothing, and this way every device takes the same path with a large photo.
const MAX_TILE_SIDE = 4096;

export class Device {
  readonly pool: TexturePool;
  readonly maxTextureSize: number;
  /** A power of two. */
  readonly tileSide: number;
  private readonly programs = new Map<string, Promise<Program>>();

  /** Returns nothing where there is no WebGL2. */
  static open(): Device | undefined {
    const attributes = { antialias: false, depth: false, stencil: false };
    const canvas = createCanvas();
    if (!canvas) return undefined;
    canvas.width = canvas.height = 1;
    const gl = canvas.getContext('webgl2', attributes) as WebGL2RenderingContext | null;
    return gl && !gl.isContextLost() ? new Device(gl) : undefined;
  }

  private constructor(readonly gl: WebGL2RenderingContext) {
    this.maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE) as number;
    this.tileSide = 2 ** Math.floor(Math.log2(Math.min(this.maxTextureSize, MAX_TILE_SIDE)));
    this.pool = new TexturePool(gl);
    gl.disable(gl.DITHER);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    // Should the page bring a lost context back, it is empty, and must still count as lost.
    gl.canvas.addEventListener('webglcontextlost', () => (this.wasLost = true));
  }

  private wasLost = false;

  get isLost(): boolean {
    return this.wasLost || this.gl.isContextLost();
  }

  get renderer(): string {
    const { gl } = this;
    const name = String(gl.getParameter(gl.RENDERER));
    // Firefox names the GPU outright, and warns about the extension.
    const debug = name === 'WebKit WebGL' && gl.getExtension('WEBGL_debug_renderer_info');
    return debug ? String(gl.getParameter(debug.UNMASKED_RENDERER_WEBGL)) : name;
  }

  /** Compiles a pass without blocking, once. `parts` are its libraries and definitions, then itself. */
  program(...parts: string[]): Promise<Program> {
    const source = parts.join('\n');
    let program = this.programs.get(source);
    if (!program) this.programs.set(source, (program = this.compile(source)));
    return program;
  }

  dispose(): void {
    this.pool.clear();
    // Browsers allow few contexts, and evict the page's own rather than wait for the garbage collector.
    if (!this.gl.isContextLost()) this.gl.getExtension('WEBGL_lose_context')?.loseContext();
    this.wasLost = true;
  }

  private async compile(source: string): Promise<Program> {
    const header = `#version 300 es\n#define TILE_BITS ${Math.log2(this.tileSide)}\n#define LIST_WIDTH ${LIST_WIDTH}\n`;
    const shaders = [header + coverShader, `${header}${surfaceLibrary}\n${source}`];
    try {
      return await createProgramInfoAsync(this.gl, shaders, { errorCallback: () => {} });
    } catch (log) {
      if (this.isLost) throw contextLost();
      throw new VisionError('unsupported', `This GPU refused a shader: use another backend.\n${String(log)}`);
    }
  }
}
