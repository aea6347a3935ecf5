import grayShader from '../../glsl/image/gray.frag';
import type { Backend, PortableKernels } from '../core/backend';
import { contextLost } from '../core/errors';
import { Batch, type OnGpu } from './batch';
import { Device, type Program } from './device';
import { hogKernels } from './hog-kernels';
import { imageKernels } from './image-kernels';

export class WebglBackend {
  /** Returns nothing where there is no WebGL2. Compiles no shader. */
  static async open(): Promise<WebglBackend | undefined> {
    const device = await Device.open();
    return device && new WebglBackend(device);
  }

  private constructor(private readonly device: Device) {}

  get isLost(): boolean {
    return this.device.isLost;
  }

  get textures(): number {
    return this.device.pool.count;
  }

  describe(): { renderer: string; maxTextureSize: number } {
    return { renderer: this.device.renderer, maxTextureSize: this.device.maxTextureSize };
  }

  /** Compiles the one shader that every kernel starts with. The others follow when they are first used. */
  async loadKernels(): Promise<Backend> {
    const grayProgram = await this.device.program(grayShader);
    const onGpu = { ...imageKernels, ...hogKernels } satisfies OnGpu<PortableKernels>;
    const bound = Object.entries(onGpu as object).map(([name, kernel]) => [
      name,
      (...args: unknown[]) => this.inBatch(grayProgram, (batch) => kernel(batch, ...args)),
    ]);
    return Object.fromEntries(bound) as Backend;
  }

  dispose(): void {
    this.device.dispose();
  }

  private async inBatch<Result>(
    grayProgram: Program,
    work: (batch: Batch) => Promise<Result>,
  ): Promise<Result> {
    const batch = new Batch(this.device, grayProgram);
    try {
      const result = await work(batch);
      batch.finish(true);
      return result;
    } catch (error) {
      batch.finish(false);
      throw this.isLost ? contextLost() : error;
    }
  }
}
