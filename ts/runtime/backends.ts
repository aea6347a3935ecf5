// Starts back ends, and keeps the facts that this turns up. Engines and drivers can be present and wrong, so
// a back end is used only after it has given known answers.
import { WasmBackend } from '../backends/wasm/backend';
import type { KernelModule } from '../backends/wasm/loader';
import type { WebglBackend } from '../backends/webgl/backend';
import { disposed, isResourceFailure, outOfMemory, VisionError } from '../base/errors';
import { stayAwakeFor } from '../base/tasks';
import type { Descriptor, GpuCheck, Library, SimdCheck, StartChecks } from './operation';
import type { DeviceFacts } from './types';

const WASM_HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
// Declares a function that takes a v128.
const SIMD_TYPE_SECTION = [1, 5, 1, 96, 1, 123, 0];

// A group of shaders that fails this often in a row is given up, where there is another way.
const MAX_FAILURES = 2;

interface Gpu {
  backend: WebglBackend;
  checks: Map<GpuCheck, Promise<void>>;
  passed: Set<GpuCheck>;
}

export class Backends {
  readonly facts: DeviceFacts = initialFacts();
  cpu?: WasmBackend;
  private readonly newGpu: Descriptor['openGpu'];
  private gpu?: Gpu;
  /** These two outlive a context. A group of shaders is known by its check. */
  private readonly wrongGroups = new Set<GpuCheck>();
  private readonly failures = new Map<GpuCheck, number>();
  private opening?: Promise<void>;
  private hadGpu = false;
  private isDisposed = false;

  constructor(private readonly library: Library) {
    this.newGpu = library.find(({ descriptor }) => descriptor.openGpu)?.descriptor.openGpu;
  }

  get hasShaders(): boolean {
    return this.newGpu !== undefined;
  }

  /** What the library's operations ask of a back end before any of them uses it. */
  startChecks<Name extends 'simd' | 'webgl2'>(name: Name): Required<StartChecks>[Name] {
    const checks = this.library.flatMap<unknown>(({ descriptor }) => descriptor.startChecks?.[name] ?? []);
    return [...new Set(checks)] as Required<StartChecks>[Name];
  }

  get textures(): number {
    return this.gpu && !this.gpu.backend.isLost ? this.gpu.backend.textures : 0;
  }

  /** Sets `cpu`, or changes the facts to say why not. */
  async startCpu(simd: boolean): Promise<void> {
    const { facts } = this;
    let backend: WasmBackend;
    try {
      backend = await WasmBackend.create(simd, this.firstModules(simd));
    } catch (error) {
      if (error instanceof VisionError) throw error;
      if (error instanceof RangeError) throw outOfMemory(error);
      if (!(await mayInstantiate())) facts.wasm = 'forbidden';
      else facts[simd ? 'simd' : 'wasm'] = 'missing';
      return;
    }
    facts.wasm = 'works';
    if (simd) facts.simd = (await passesSimd(backend, this.startChecks('simd'))) ? 'works' : 'wrong';
    if (this.isDisposed) throw disposed();
    if (!simd || facts.simd === 'works') this.cpu = backend;
  }

  /** The facts as they hold for a call with these checks. `canGiveUp` says that WebAssembly may take it over. */
  factsFor(checks: GpuCheck[], canGiveUp: boolean): DeviceFacts {
    const { facts } = this;
    if (checks.some((check) => this.wrongGroups.has(check))) return { ...facts, webgl2: 'wrong' };
    const keepsFailing = checks.some((check) => (this.failures.get(check) ?? 0) >= MAX_FAILURES);
    return canGiveUp && keepsFailing && facts.webgl2 !== 'wrong' ? { ...facts, webgl2: 'lost' } : facts;
  }

  /** Blames a call's own group, which comes last, and not those that it shares with other calls. */
  noteFailure(checks: GpuCheck[]): void {
    for (const own of checks.slice(-1)) this.failures.set(own, (this.failures.get(own) ?? 0) + 1);
  }

  noteSuccess(checks: GpuCheck[]): void {
    for (const check of checks) this.failures.delete(check);
  }

  /** The GPU, if it has passed these checks. */
  warmGpu(checks: GpuCheck[]): WebglBackend | undefined {
    const { gpu } = this;
    return gpu && checks.every((check) => gpu.passed.has(check)) ? gpu.backend : undefined;
  }

  /**
   * Takes the GPU a step nearer to ready, or changes the facts, or rejects for want of memory. Opening it is a
   * step, since it names the renderer.
   */
  async prepareGpu(checks: GpuCheck[]): Promise<void> {
    if (this.isDisposed) throw disposed();
    const { gpu } = this;
    if (!gpu) return (this.opening ??= this.openGpu());
    for (const check of checks) {
      if (!gpu.checks.has(check)) gpu.checks.set(check, this.check(gpu, check, checks));
    }
    await Promise.all(checks.map((check) => gpu.checks.get(check)));
  }

  /** Says whether the context was lost. If so, the next use of the GPU asks for a new one. */
  recoverFromLoss(): boolean {
    if (this.facts.webgl2 !== 'lost' && !this.gpu?.backend.isLost) return false;
    this.closeGpu('untested');
    return true;
  }

  freeTextures(): void {
    this.gpu?.backend.freeTextures();
  }

  closeGpu(state = this.facts.webgl2): void {
    this.gpu?.backend.dispose();
    this.gpu = undefined;
    // The verdict stands, though jobs that were under way go on to report a loss.
    if (this.facts.webgl2 !== 'wrong') this.facts.webgl2 = state;
  }

  dispose(): void {
    this.isDisposed = true;
    this.cpu = undefined;
    this.closeGpu();
  }

  /** With SIMD the rest are compiled as calls need them. The other build may be files that cannot be had later. */
  private firstModules(simd: boolean): KernelModule[] {
    const users = simd
      ? this.startChecks('simd')
      : this.library.flatMap(({ descriptor }) => [descriptor, descriptor.update]);
    return users.flatMap((user) => user?.kernels ?? []);
  }

  private async openGpu(): Promise<void> {
    // Some privacy tools, and Safari 16's OffscreenCanvas, throw instead of returning null.
    const backend = await this.newGpu?.().catch((error: unknown) => {
      this.hadGpu ||= error instanceof VisionError;
    });
    this.opening = undefined;
    if (!backend) return this.closeGpu(this.hadGpu ? 'lost' : 'missing');
    if (this.isDisposed) return backend.dispose();
    this.hadGpu = true;
    this.gpu = { backend, checks: new Map(), passed: new Set() };
    Object.assign(this.facts, backend.describe());
  }

  /** `checks` are all those of the call that asks for this one. */
  private async check(gpu: Gpu, check: GpuCheck, checks: GpuCheck[]): Promise<void> {
    const isBasic = this.startChecks('webgl2').includes(check);
    let isRight = false;
    try {
      isRight = await gpu.backend.run(check);
    } catch (error) {
      // A want of resources says nothing of the GPU's arithmetic, so it gets another chance.
      if (isResourceFailure(error)) {
        if (gpu !== this.gpu) return;
        this.noteFailure(checks);
        if (isBasic || gpu.backend.isLost) return this.closeGpu('lost');
        gpu.checks.delete(check);
        throw error;
      }
    }
    if (!isRight) {
      if (isBasic) this.closeGpu('wrong');
      else this.wrongGroups.add(check);
    } else if (gpu === this.gpu) {
      gpu.passed.add(check);
      this.facts.webgl2 = 'works';
    }
  }
}

/** A trap is a wrong answer. A named error, such as a want of memory, is no answer, and is passed on. */
async function passesSimd(backend: WasmBackend, checks: SimdCheck[]): Promise<boolean> {
  try {
    return await backend.run(async (heap) => checks.every((check) => check.passes(heap)));
  } catch (error) {
    if (error instanceof VisionError) throw error;
    return false;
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
    hasCanvasReset: [globalThis.CanvasRenderingContext2D, globalThis.OffscreenCanvasRenderingContext2D].some(
      (context) => context && 'reset' in context.prototype,
    ),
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
    await stayAwakeFor(WebAssembly.instantiate(Uint8Array.from(WASM_HEADER)));
    return true;
  } catch {
    return false;
  }
}
