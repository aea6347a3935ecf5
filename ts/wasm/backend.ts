import type { CpuKernels } from '../core/backend';
import { cascadeKernels } from './cascade-kernels';
import { featureKernels } from './feature-kernels';
import { flowKernels } from './flow-kernels';
import { geometryKernels } from './geometry-kernels';
import { Heap, type OnHeap } from './heap';
import { hogKernels } from './hog-kernels';
import { imageKernels } from './image-kernels';
import { loadModule, type Instantiate } from './loader';

// A heap above this size is given back once this many calls in a row have used under a quarter of it.
const SMALL_HEAP_BYTES = 8 * 2 ** 20;
const MODEST_CALLS = 16;

export class WasmBackend {
  readonly kernels: CpuKernels;
  private modestCalls = 0;

  static async create(simd: boolean): Promise<WasmBackend> {
    const instantiate = await loadModule(simd);
    return new WasmBackend(instantiate, await newHeap(instantiate));
  }

  private constructor(
    private readonly instantiate: Instantiate,
    private heap: Heap,
  ) {
    const onHeap = {
      ...imageKernels,
      ...cascadeKernels,
      ...hogKernels,
      ...featureKernels,
      ...geometryKernels,
      ...flowKernels,
    } satisfies OnHeap<CpuKernels, never>;
    const bound = Object.entries(onHeap as object).map(([name, kernel]) => [
      name,
      (...args: unknown[]) => this.heap.scope(() => kernel(this.heap, ...args)),
    ]);
    this.kernels = Object.fromEntries(bound) as CpuKernels;
  }

  get heapBytes(): number {
    return this.heap.bytes.length;
  }

  /** To be called after each job. Memory cannot shrink, so giving it back takes a new instance. */
  trim(): Promise<void> | undefined {
    const isModest = this.heap.exports.arena_take_peak() < this.heapBytes / 4;
    this.modestCalls = isModest && this.heapBytes > SMALL_HEAP_BYTES ? this.modestCalls + 1 : 0;
    if (this.modestCalls < MODEST_CALLS) return undefined;
    this.modestCalls = 0;
    return newHeap(this.instantiate).then(
      (heap) => void (this.heap = heap),
      // The large heap still works, and the next run of modest calls tries again.
      () => {},
    );
  }
}

async function newHeap(instantiate: Instantiate): Promise<Heap> {
  return new Heap((await instantiate()) as unknown as Heap['exports']);
}
