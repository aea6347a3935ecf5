// Gives each job to the back end that the policy names, and times it.
import type { WasmBackend } from '../backends/wasm/backend';
import type { Heap } from '../backends/wasm/heap';
import type { KernelModule } from '../backends/wasm/loader';
import type { WebglBackend } from '../backends/webgl/backend';
import { isResourceFailure, VisionError } from '../base/errors';
import { nextTask, runInSlices } from '../base/tasks';
import { areaClass, hasLost, noTimings, record, ruleOut, TimingBook, type Timings } from '../base/timings';
import { stabilize, type Frame } from '../input/frame';
import { Backends } from './backends';
import type { Descriptor, GpuCheck, Library, Work } from './operation';
import { choose, isSoftware, type Decision, type Side } from './policy';
import type { BackendName, Stats } from './types';

/** A call whose turn has come. */
export interface Job {
  descriptor: Descriptor;
  /** What its back ends take, given the frames of its sources. */
  inputOf(frames: Frame[]): object;
  /** Throws if it has been aborted or disposed. */
  checkWanted(): void;
}

interface Need {
  operation: string;
  kernels: KernelModule[];
  /** Absent for an operation without shaders. */
  checks?: GpuCheck[];
  timings: Timings<Side>;
}

export class Selector {
  private readonly backends: Backends;
  private readonly timingBook = new TimingBook<Side>();
  /** The kinds of call whose textures may still lie idle. */
  private readonly drawn = new WeakSet<Timings<Side>>();
  private last?: Decision;
  private isWarming = false;

  constructor(
    library: Library,
    private readonly requested: BackendName | 'auto',
  ) {
    this.backends = new Backends(library);
  }

  /** Starts the back end that the first call will most likely use. */
  async start(): Promise<void> {
    await this.prepare({
      operation: 'createVision',
      kernels: [],
      checks: this.backends.hasShaders ? this.backends.startChecks('webgl2') : undefined,
      timings: noTimings(),
    });
  }

  /** Frames that are not stable have been read, or copied, when this returns its promise. */
  async run(job: Job, frames: Frame[]): Promise<unknown> {
    const { script, wantsHeap, kernels = [] } = job.descriptor;
    if (script) {
      const input = job.inputOf(frames);
      const run = (heap?: Heap): Promise<unknown> => runInSlices(script(input, heap), job.checkWanted);
      const { cpu } = this.backends;
      return wantsHeap?.(input) && cpu?.has(kernels) ? cpu.run(run).finally(() => cpu.trim()) : run();
    }
    if (this.backends.recoverFromLoss()) this.timingBook.clear();

    const need = this.needOf(job, frames);
    let decision = this.decide(need);
    if (!this.backendFor(decision, need)) {
      frames = frames.map(stabilize);
      decision = await this.prepare(need);
    }
    if (decision.warmGpu) void this.warmInBackground(need.checks ?? []);

    try {
      return await this.runOn(decision, need, job, frames);
    } catch (error) {
      // Any other named error is the call's own, and would be the same on WebAssembly.
      const isGpusFault =
        decision.backend === 'webgl2' && (isResourceFailure(error) || !(error instanceof VisionError));
      if (!isGpusFault || this.requested !== 'auto') throw error;
      ruleOut(need.timings, 'gpu');
      if (isResourceFailure(error) && error.code === 'context-lost') {
        this.backends.noteFailure(need.checks ?? []);
        this.backends.closeGpu('lost');
      }
      // Pixels that are still the caller's may have changed by now, so only a copy can be tried again.
      if (!frames.every((frame) => frame.stable)) throw error;
      return await this.runOn(await this.prepare(need), need, job, frames);
    } finally {
      await this.backends.cpu?.trim();
    }
  }

  stats(): Stats {
    return {
      heapBytes: this.backends.cpu?.heapBytes ?? 0,
      textures: this.backends.textures,
      lastBackend: this.last?.backend ?? null,
      reason: this.last?.reason ?? 'no back end has run yet',
    };
  }

  dispose(): void {
    this.backends.dispose();
  }

  private async runOn(decision: Decision, need: Need, job: Job, frames: Frame[]): Promise<unknown> {
    const { wasm, webgl2 } = job.descriptor as Required<Descriptor>;
    const backend = this.backendFor(decision, need);
    this.last = decision;
    const start = performance.now();
    let result: unknown;
    if (decision.backend === 'webgl2') {
      const finish = async <Result>(work: (heap?: Heap) => Work<Result>): Promise<Result> => {
        const run = (heap?: Heap): Promise<Result> => runInSlices(work(heap), job.checkWanted);
        const { cpu } = this.backends;
        await cpu?.load(need.kernels);
        return cpu?.run(run) ?? run();
      };
      result = await (backend as WebglBackend).run(
        (batch) => webgl2.run(batch, job.inputOf(frames), finish),
        job.checkWanted,
      );
      this.backends.noteSuccess(need.checks ?? []);
      this.drawn.add(need.timings);
    } else {
      const input = job.inputOf(frames.length === 1 && frames[0].grab ? [await frames[0].grab()] : frames);
      result = await (backend as WasmBackend).run((heap) => runInSlices(wasm(heap, input), job.checkWanted));
    }
    record(need.timings, decision.backend === 'webgl2' ? 'gpu' : 'cpu', performance.now() - start);
    // Idle textures age only by calls on the GPU, and there may be no more of those.
    if (this.drawn.has(need.timings) && hasLost(need.timings, 'gpu', 'cpu')) {
      this.drawn.delete(need.timings);
      this.backends.freeTextures();
    }
    return result;
  }

  private needOf({ descriptor, inputOf }: Job, frames: Frame[]): Need {
    const { name, title, webgl2, kernels = [] } = descriptor;
    const input = inputOf(frames);
    const operation = title?.(input) ?? name;
    const checks = webgl2?.checks(input);
    if (!checks) return { operation, kernels, timings: noTimings() };
    const [{ kind: source, view }] = frames;
    const kind = `${operation} ${webgl2?.workload?.(input)} ${source} ${areaClass(view.region)} ${areaClass(view.size)}`;
    return { operation, kernels, checks, timings: this.timingBook.lookUp(kind) };
  }

  private get mayLeaveGpu(): boolean {
    return this.requested === 'auto' && ['untested', 'works'].includes(this.backends.facts.wasm);
  }

  private decide({ operation, checks, timings }: Need): Decision {
    return choose(this.backends.factsFor(checks ?? [], this.mayLeaveGpu), {
      requested: this.requested,
      operation,
      hasShaders: checks !== undefined,
      gpuIsWarm: checks !== undefined && this.backends.warmGpu(checks) !== undefined,
      timings,
    });
  }

  private backendFor(
    { backend }: Decision,
    { checks = [], kernels }: Need,
  ): WasmBackend | WebglBackend | undefined {
    if (backend === 'webgl2') return this.backends.warmGpu(checks);
    return this.backends.cpu?.has(kernels) ? this.backends.cpu : undefined;
  }

  /** Tries back ends in the policy's order until one is ready, or the policy has none left. */
  private async prepare(need: Need): Promise<Decision> {
    for (;;) {
      const decision = this.decide(need);
      if (this.backendFor(decision, need)) return decision;
      if (decision.backend === 'webgl2') {
        await this.backends.prepareGpu(need.checks ?? []).catch((error: unknown) => {
          // The failure has been noted, so the policy will soon name another back end.
          if (!this.mayLeaveGpu || !isResourceFailure(error)) throw error;
        });
      } else if (this.backends.cpu) {
        await this.backends.cpu.load(need.kernels);
      } else {
        await this.backends.startCpu(decision.backend === 'wasm-simd');
        if (this.backends.cpu && this.requested === 'auto') this.closeSoftwareGpu();
      }
    }
  }

  /** One step for each call that asks, in a task of its own, so that no call waits for it. */
  private async warmInBackground(checks: GpuCheck[]): Promise<void> {
    if (this.isWarming) return;
    this.isWarming = true;
    await nextTask();
    // A failure has been noted, and no call is waiting to hear of it.
    await this.backends.prepareGpu(checks).catch(() => {});
    this.closeSoftwareGpu();
    this.isWarming = false;
  }

  private closeSoftwareGpu(): void {
    if (isSoftware(this.backends.facts)) this.backends.closeGpu();
  }
}
