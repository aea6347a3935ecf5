import coreKernels from 'kernels:core';
import { outOfMemory } from '../../base/errors';
import { Heap } from './heap';
import { compileModule, type Instantiate, type KernelModule } from './loader';

// A heap above this size is given back once this many calls in a row have used under a quarter of it.
const SMALL_HEAP_BYTES = 8 * 2 ** 20;
const MODEST_CALLS = 16;

export class WasmBackend {
  private modestCalls = 0;
  /** The modules in the heap, by name: a second script file brings its own copy of each. */
  private readonly linked = new Map<string, Instantiate>();

  static async create(simd: boolean, modules: KernelModule[]): Promise<WasmBackend> {
    const core = await compileModule(coreKernels, simd);
    const backend = new WasmBackend(simd, core, new Heap(await core()));
    await backend.load(modules);
    return backend;
  }

  private constructor(
    private readonly simd: boolean,
    private readonly core: Instantiate,
    private heap: Heap,
  ) {}

  has(modules: KernelModule[]): boolean {
    return modules.every(({ name }) => this.linked.has(name));
  }

  /** Adds those that are missing to the heap. It is called between jobs. */
  async load(modules: KernelModule[]): Promise<void> {
    const missing = new Map(modules.filter((each) => !this.has([each])).map((each) => [each.name, each]));
    const loading = [...missing].map(async ([name, module]) => {
      const instantiate = await compileModule(module, this.simd);
      this.heap.link(await instantiate(this.heap.core));
      this.linked.set(name, instantiate);
    });
    await Promise.all(loading);
  }

  /** Runs one job, and then frees what it allocated. A kernel's trap leaves the heap fit for the next. */
  async run<Result>(work: (heap: Heap) => Promise<Result>): Promise<Result> {
    const { heap } = this;
    const { exports, residents } = heap;
    try {
      return await work(heap);
    } catch (error) {
      heap.resetStacks();
      // A kernel may have stopped halfway through changing one.
      residents.evict();
      throw exports.arena_was_exhausted() ? outOfMemory() : error;
    } finally {
      residents.endJob();
      heap.rewind(0);
    }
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
    return this.newHeap().then(
      (heap) => {
        this.heap.residents.evict();
        this.heap = heap;
      },
      // The large heap still works, and the next run of modest calls tries again.
      () => {},
    );
  }

  private async newHeap(): Promise<Heap> {
    const heap = new Heap(await this.core());
    for (const instantiate of this.linked.values()) heap.link(await instantiate(heap.core));
    return heap;
  }
}
