import { outOfMemory } from '../../base/errors';
import { Heap } from './heap';
import { loadModule, type Instantiate, type PackedModules } from './loader';

// A heap above this size is given back once this many calls in a row have used under a quarter of it.
const SMALL_HEAP_BYTES = 8 * 2 ** 20;
const MODEST_CALLS = 16;

export class WasmBackend {
  private modestCalls = 0;

  static async create(modules: PackedModules, simd: boolean): Promise<WasmBackend> {
    const instantiate = await loadModule(modules, simd);
    return new WasmBackend(instantiate, await newHeap(instantiate));
  }

  private constructor(
    private readonly instantiate: Instantiate,
    private heap: Heap,
  ) {}

  /** Runs one job, and then frees what it allocated. A kernel's trap leaves the heap fit for the next. */
  async run<Result>(work: (heap: Heap) => Promise<Result>): Promise<Result> {
    const { heap } = this;
    const { exports, residents } = heap;
    const stack = exports.emscripten_stack_get_current();
    try {
      return await work(heap);
    } catch (error) {
      exports._emscripten_stack_restore(stack);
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
    return newHeap(this.instantiate).then(
      (heap) => {
        this.heap.residents.evict();
        this.heap = heap;
      },
      // The large heap still works, and the next run of modest calls tries again.
      () => {},
    );
  }
}

async function newHeap(instantiate: Instantiate): Promise<Heap> {
  return new Heap((await instantiate()) as unknown as Heap['exports']);
}
