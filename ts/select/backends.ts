// Starts back ends, checks them, and keeps the facts that this turns up.
import type { DeviceFacts } from '../api/vision';
import type { Backend, Stage } from '../core/backend';
import { disposed, isResourceFailure, outOfMemory, VisionError } from '../core/errors';
import { WasmBackend } from '../wasm/backend';
import { WebglBackend } from '../webgl/backend';
import { passesCheck } from './known-answers';

const WASM_HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
// Declares a function that takes a v128.
const SIMD_TYPE_SECTION = [1, 5, 1, 96, 1, 123, 0];

// These use every width of lane. They are small, so that the check adds little to start-up.
const SIMD_STAGES: Stage[] = ['resize', 'halve', 'fast'];

interface Gpu {
  backend: WebglBackend;
  kernels?: Backend;
  checks: Map<Stage, Promise<void>>;
  passed: Set<Stage>;
}

export class Backends {
  readonly facts: DeviceFacts = initialFacts();
  cpu?: WasmBackend;
  private gpu?: Gpu;
  private opening?: Promise<void>;
  private hadGpu = false;
  private isDisposed = false;

  get textures(): number {
    return this.gpu && !this.gpu.backend.isLost ? this.gpu.backend.textures : 0;
  }

  /** Sets `cpu`, or changes the facts to say why not. */
  async startCpu(simd: boolean): Promise<void> {
    const { facts } = this;
    let backend: WasmBackend;
    try {
      backend = await WasmBackend.create(simd);
    } catch (error) {
      if (error instanceof RangeError) throw outOfMemory(error);
      if (!(await mayInstantiate())) facts.wasm = 'forbidden';
      else facts[simd ? 'simd' : 'wasm'] = 'missing';
      return;
    }
    facts.wasm = 'works';
    if (simd) {
      const passes = await Promise.all(SIMD_STAGES.map((stage) => passesCheck(backend.kernels, stage)));
      facts.simd = passes.every(Boolean) ? 'works' : 'wrong';
    }
    if (this.isDisposed) throw disposed();
    if (!simd || facts.simd === 'works') this.cpu = backend;
  }

  /** The GPU's kernels, if it is ready for these stages. */
  warmGpu(stages: Stage[]): Backend | undefined {
    const { gpu } = this;
    return gpu && stages.every((stage) => gpu.passed.has(stage)) ? gpu.kernels : undefined;
  }

  /** Takes the GPU a step nearer to ready, or changes the facts. Opening it is a step, since it names the renderer. */
  async prepareGpu(stages: Stage[]): Promise<void> {
    if (this.isDisposed) throw disposed();
    const { gpu } = this;
    if (!gpu) return (this.opening ??= this.openGpu());
    for (const stage of stages) if (!gpu.checks.has(stage)) gpu.checks.set(stage, this.check(gpu, stage));
    await Promise.all(stages.map((stage) => gpu.checks.get(stage)));
  }

  /** Says whether the context was lost. If so, the next use of the GPU asks for a new one. */
  recoverFromLoss(): boolean {
    if (this.facts.webgl2 !== 'lost' && !this.gpu?.backend.isLost) return false;
    this.closeGpu('untested');
    return true;
  }

  closeGpu(state = this.facts.webgl2): void {
    this.gpu?.backend.dispose();
    this.gpu = undefined;
    this.facts.webgl2 = state;
  }

  dispose(): void {
    this.isDisposed = true;
    this.cpu = undefined;
    this.closeGpu();
  }

  private async openGpu(): Promise<void> {
    // Some privacy tools, and Safari 16's OffscreenCanvas, throw instead of returning null.
    const backend = await WebglBackend.open().catch((error: unknown) => {
      this.hadGpu ||= error instanceof VisionError;
    });
    this.opening = undefined;
    if (!backend) return this.closeGpu(this.hadGpu ? 'lost' : 'missing');
    if (this.isDisposed) return backend.dispose();
    this.hadGpu = true;
    this.gpu = { backend, checks: new Map(), passed: new Set() };
    Object.assign(this.facts, backend.describe());
  }

  private async check(gpu: Gpu, stage: Stage): Promise<void> {
    let outcome: DeviceFacts['webgl2'] = 'wrong';
    try {
      gpu.kernels = await gpu.backend.loadKernels();
      if (await passesCheck(gpu.kernels, stage)) outcome = 'works';
    } catch (error) {
      // A want of resources says nothing of the GPU's arithmetic, so it gets another chance.
      if (isResourceFailure(error)) outcome = 'lost';
    }
    if (gpu !== this.gpu) return;
    if (outcome !== 'works') return this.closeGpu(outcome);
    gpu.passed.add(stage);
    this.facts.webgl2 = 'works';
  }
}

function initialFacts(): DeviceFacts {
  const hasWasm = typeof WebAssembly === 'object' && WebAssembly !== null;
  return {
    wasm: hasWasm ? 'untested' : 'missing',
    simd: hasWasm && understandsSimd() ? 'untested' : 'missing',
    webgl2: 'untested',
    renderer: '',
    maxTextureSize: 0,
    userAgent: globalThis.navigator?.userAgent ?? '',
    hasUrlCanParse: 'canParse' in URL,
  };
}

function understandsSimd(): boolean {
  try {
    return WebAssembly.validate(Uint8Array.of(...WASM_HEADER, ...SIMD_TYPE_SECTION));
  } catch {
    return false;
  }
}

/** A Content Security Policy lets any module validate, and refuses even an empty one here. */
async function mayInstantiate(): Promise<boolean> {
  try {
    await WebAssembly.instantiate(Uint8Array.from(WASM_HEADER));
    return true;
  } catch {
    return false;
  }
}
