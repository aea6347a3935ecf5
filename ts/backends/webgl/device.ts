// Owns the context and everything in it, so that recovering from a loss is making a new device.
import { createUniformSetters, type ProgramInfo } from 'twgl.js';
import coverShader from '../../../glsl/core/cover.vert';
import surfaceLibrary from '../../../glsl/core/surface.glsl';
import { createCanvas } from '../../base/canvas';
import { contextLost, VisionError } from '../../base/errors';
import { pollUntil } from '../../base/tasks';
import { caughtUp } from './fence';
import { TexturePool } from './texture-pool';
import { UniformBlocks } from './uniform-blocks';

export type Program = Pick<ProgramInfo, 'program' | 'uniformSetters'>;

/** Texels in a row of a list. */
export const LIST_WIDTH = 1024;

/** GLSL that defines these whole numbers, so that a constant which both sides need stands once. */
export function defines(constants: Record<string, number>): string {
  return Object.entries(constants)
    .map(([name, value]) => `#define ${name} ${value}\n`)
    .join('');
}

// Larger tiles would gain nothing, and this way every device takes the same path with a large photo.
const MAX_TILE_SIDE = 4096;

export class Device {
  readonly pool: TexturePool;
  readonly uniformBlocks: UniformBlocks;
  readonly maxTextureSize: number;
  /** A power of two. */
  readonly tileSide: number;
  /** Those counted so far. Jobs overlap, so one that has seen this grow cannot tell whose they were. */
  errors = 0;
  private readonly programs = new Map<string, Promise<Program>>();
  private readonly linked = new Map<string, Program>();
  private wasLost = false;

  /** Returns nothing where there is no WebGL2. */
  static async open(): Promise<Device | undefined> {
    const attributes = { antialias: false, depth: false, stencil: false };
    const canvas = createCanvas();
    if (!canvas) return undefined;
    canvas.width = canvas.height = 1;
    const gl = canvas.getContext('webgl2', attributes) as WebGL2RenderingContext | null;
    if (!gl) return undefined;
    // A driver can take 200 ms to set a context up.
    await caughtUp(gl);
    return new Device(gl);
  }

  private constructor(readonly gl: WebGL2RenderingContext) {
    this.maxTextureSize = gl.getParameter(gl.MAX_TEXTURE_SIZE) as number;
    this.tileSide = 2 ** Math.floor(Math.log2(Math.min(this.maxTextureSize, MAX_TILE_SIDE)));
    this.pool = new TexturePool(gl);
    this.uniformBlocks = new UniformBlocks(gl);
    gl.disable(gl.DITHER);
    gl.pixelStorei(gl.UNPACK_ALIGNMENT, 1);
    // Should the page bring a lost context back, it is empty, and must still count as lost.
    gl.canvas.addEventListener('webglcontextlost', () => (this.wasLost = true));
  }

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

  /** It waits for the GPU, if that is busy. */
  countErrors(): void {
    const { gl } = this;
    while (gl.getError() !== gl.NO_ERROR && !gl.isContextLost()) this.errors++;
  }

  /** Compiles a pass without blocking, once. `parts` are its libraries and definitions, then itself. */
  program(...parts: string[]): Promise<Program> {
    return this.programWithin(coverShader, ...parts);
  }

  /** The same, for a pass whose own vertex shader says what it covers. Its parts must be those of no other. */
  programWithin(cover: string, ...parts: string[]): Promise<Program> {
    const source = parts.join('\n');
    let program = this.programs.get(source);
    if (!program) this.programs.set(source, (program = this.compile(cover, source)));
    return program;
  }

  /** A pass that a known-answer check has compiled, for work that cannot wait: uploading the caller's pixels. */
  compiled(source: string): Program {
    return this.linked.get(source) as Program;
  }

  dispose(): void {
    this.pool.clear();
    // Browsers allow few contexts, and evict the page's own rather than wait for the garbage collector.
    if (!this.gl.isContextLost()) this.gl.getExtension('WEBGL_lose_context')?.loseContext();
    this.wasLost = true;
  }

  // twgl's own createProgramInfoAsync asks for the status at once, which blocks for as long as the driver compiles.
  private async compile(cover: string, source: string): Promise<Program> {
    const { gl } = this;
    const header = `#version 300 es\n${defines({ TILE_BITS: Math.log2(this.tileSide), LIST_WIDTH })}`;
    const parallel = gl.getExtension('KHR_parallel_shader_compile');
    const program = gl.createProgram();
    attachShader(gl, program, gl.VERTEX_SHADER, header + cover);
    attachShader(gl, program, gl.FRAGMENT_SHADER, `${header}${surfaceLibrary}\n${source}`);
    gl.linkProgram(program);

    await caughtUp(gl);
    const isLinked = (): boolean =>
      !parallel || this.isLost || gl.getProgramParameter(program, parallel.COMPLETION_STATUS_KHR);
    if (!isLinked()) await pollUntil(isLinked);
    const works = gl.getProgramParameter(program, gl.LINK_STATUS) as boolean;
    if (this.isLost) throw contextLost();
    if (works) {
      const second = gl.getUniformBlockIndex(program, 'Second');
      if (second !== gl.INVALID_INDEX) gl.uniformBlockBinding(program, second, 1);
      this.linked.set(source, { program, uniformSetters: createUniformSetters(gl, program) });
      return this.compiled(source);
    }
    const log = gl.getProgramInfoLog(program);
    throw new VisionError('unsupported', `This GPU refused a shader: use another backend. ${log}`);
  }
}

function attachShader(gl: WebGL2RenderingContext, program: WebGLProgram, type: GLenum, source: string): void {
  const shader = gl.createShader(type);
  if (!shader || gl.isContextLost()) throw contextLost();
  gl.shaderSource(shader, source);
  gl.compileShader(shader);
  gl.attachShader(program, shader);
}
