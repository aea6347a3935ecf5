import { runJob, type Batch } from './batch';
import { Device } from './device';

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

  /** Deletes those that no job is using. The shaders stay compiled. */
  freeTextures(): void {
    this.device.pool.clear();
    this.device.gl.flush();
  }

  dispose(): void {
    this.device.dispose();
  }

  run<Result>(work: (batch: Batch) => Promise<Result>, checkWanted?: () => void): Promise<Result> {
    return runJob(this.device, work, checkWanted);
  }
}
