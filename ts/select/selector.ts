// Gives each job to the back end that the policy names, and times it.
import type { Stats } from '../api/vision';
import type { Backend, BackendName, CpuKernels, Stage } from '../core/backend';
import { isResourceFailure } from '../core/errors';
import { stabilize, type Frame } from '../core/frame';
import { sameSize } from '../core/geometry';
import type { CpuJob, Job, PortableJob } from '../core/job';
import { nextTask } from '../core/tasks';
import { areaClass, noTimings, record, ruleOut, TimingBook, type Timings } from '../core/timings';
import { Backends } from './backends';
import { choose, isSoftware, type Decision, type Side } from './policy';

interface Need {
  operation: string;
  /** Absent for an operation without shaders. */
  stages?: Stage[];
  timings: Timings<Side>;
}

export class Selector {
  private readonly backends = new Backends();
  private readonly timingBook = new TimingBook<Side>();
  private last?: Decision;
  private isWarming = false;

  constructor(private readonly requested: BackendName | 'auto') {}

  /** Starts the back end that the first call will most likely use. */
  async start(): Promise<void> {
    await this.prepare({ operation: 'createVision', stages: ['gray'], timings: noTimings() });
  }

  /** Frames that are not stable have been read, or copied, when this returns its promise. */
  async run<Result>(job: Job<Result>, frames: Frame[]): Promise<Result> {
    if (job.runsOn === 'script') return job.run(frames);
    if (this.backends.recoverFromLoss()) this.timingBook.clear();

    const need = this.needOf(job, frames);
    let decision = this.decide(need);
    if (!this.kernelsFor(decision, need)) {
      frames = frames.map(stabilize);
      decision = await this.prepare(need);
    }
    if (decision.warmGpu) void this.warmInBackground(need.stages ?? []);

    try {
      return await this.runOn(decision, need, job, frames);
    } catch (error) {
      if (decision.backend !== 'webgl2' || this.requested !== 'auto' || !isResourceFailure(error))
        throw error;
      ruleOut(need.timings, 'gpu');
      if (error.code === 'context-lost') this.backends.closeGpu('lost');
      // Pixels that are still the caller's may have changed by now, so only a copy can be tried again.
      if (!frames.every((frame) => frame.stable)) throw error;
      return await this.runOn(await this.prepare(need), need, job, frames);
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

  private async runOn<Result>(
    decision: Decision,
    need: Need,
    job: CpuJob<Result> | PortableJob<Result>,
    frames: Frame[],
  ): Promise<Result> {
    const side = decision.backend === 'webgl2' ? 'gpu' : 'cpu';
    this.last = decision;
    const start = performance.now();
    try {
      // The policy never gives the GPU a job that needs more than it has.
      const kernels = this.kernelsFor(decision, need) as CpuKernels;
      const mayGrab = side === 'cpu' && frames.length === 1 && !(job.runsOn === 'cpu' && job.readsColour);
      const result = await job.run(kernels, mayGrab && frames[0].grab ? [await frames[0].grab()] : frames);
      record(need.timings, side, performance.now() - start);
      return result;
    } finally {
      await this.backends.cpu?.trim();
    }
  }

  private needOf(job: CpuJob<unknown> | PortableJob<unknown>, [frame]: Frame[]): Need {
    const { operation } = job;
    if (job.runsOn === 'cpu') return { operation, timings: noTimings() };
    const { region, halvings, halved, size } = frame.view;
    const stages: Stage[] = ['gray', ...job.stages];
    if (halvings > 0) stages.push('halve');
    if (!sameSize(halved, size)) stages.push('resize');
    const kind = `${operation} ${job.workload} ${frame.kind} ${areaClass(region)} ${areaClass(size)}`;
    return { operation, stages, timings: this.timingBook.lookUp(kind) };
  }

  private decide({ operation, stages, timings }: Need): Decision {
    return choose(this.backends.facts, {
      requested: this.requested,
      operation,
      hasShaders: stages !== undefined,
      gpuIsWarm: stages !== undefined && this.backends.warmGpu(stages) !== undefined,
      timings,
    });
  }

  private kernelsFor({ backend }: Decision, { stages = [] }: Need): Backend | undefined {
    return backend === 'webgl2' ? this.backends.warmGpu(stages) : this.backends.cpu?.kernels;
  }

  /** Tries back ends in the policy's order until one is ready, or the policy has none left. */
  private async prepare(need: Need): Promise<Decision> {
    for (;;) {
      const decision = this.decide(need);
      if (this.kernelsFor(decision, need)) return decision;
      if (decision.backend === 'webgl2') {
        await this.backends.prepareGpu(need.stages ?? []);
      } else {
        await this.backends.startCpu(decision.backend === 'wasm-simd');
        if (this.backends.cpu && this.requested === 'auto') this.closeSoftwareGpu();
      }
    }
  }

  /** One step for each call that asks, in a task of its own, so that no call waits for it. */
  private async warmInBackground(stages: Stage[]): Promise<void> {
    if (this.isWarming) return;
    this.isWarming = true;
    await nextTask();
    // It rejects only when the instance has been disposed meanwhile.
    await this.backends.prepareGpu(stages).catch(() => {});
    this.closeSoftwareGpu();
    this.isWarming = false;
  }

  private closeSoftwareGpu(): void {
    if (isSoftware(this.backends.facts)) this.backends.closeGpu();
  }
}
