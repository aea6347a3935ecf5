// Keeps the latest models' numbers on the GPU from one job to the next.

/** The largest uniform block that WebGL2 promises. */
export const UNIFORM_BLOCK_WORDS = 4096;

const MAX_KEPT = 8;

export class UniformBlocks {
  /** The longest unused comes first. */
  private readonly buffers = new Map<ArrayBufferView, WebGLBuffer>();

  constructor(private readonly gl: WebGL2RenderingContext) {}

  /**
   * Gives the next draws one block of `numbers`, which are whole blocks and never change. Binding 1 is that of a
   * block named `Second`.
   */
  bind(numbers: Int32Array | Float32Array, block = 0, binding = 0): void {
    const { gl, buffers } = this;
    let buffer = buffers.get(numbers);
    if (!buffer) {
      this.trim(MAX_KEPT - 1);
      gl.bindBuffer(gl.UNIFORM_BUFFER, (buffer = gl.createBuffer()));
      gl.bufferData(gl.UNIFORM_BUFFER, numbers, gl.STATIC_DRAW);
    }
    buffers.delete(numbers);
    buffers.set(numbers, buffer);
    gl.bindBufferRange(
      gl.UNIFORM_BUFFER,
      binding,
      buffer,
      4 * UNIFORM_BLOCK_WORDS * block,
      4 * UNIFORM_BLOCK_WORDS,
    );
  }

  trim(count: number): void {
    for (const [numbers, buffer] of this.buffers) {
      if (this.buffers.size <= count) return;
      this.gl.deleteBuffer(buffer);
      this.buffers.delete(numbers);
    }
  }
}
