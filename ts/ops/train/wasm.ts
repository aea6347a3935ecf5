// The samples of a training, which lie in the heap, and the fit of cpp/train/svm.cpp to them.
import { TRAIN_STEP, TrainSvm } from '../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../backends/wasm/heap';
import type { Size } from '../../base/rectangles';
import type { Steps } from '../../base/tasks';
import { areaOf, blockLengthOf, blocksIn } from '../hog/definition';
import { hasOpenCvBlocks } from '../hog/grid';
import { copyInGrid } from '../hog/wasm/kernels';
import { invertedPlaces, mirroredPlaces } from './places';
import { shuffle, type Random } from './random';
import { TUNING } from './tuning';
import type { DetectorWindow } from './window';

/** A window's score is `bias` plus `weights` · descriptor. */
export interface Fit {
  weights: Float32Array;
  bias: number;
}

interface Sample {
  /** Its row in the heap. */
  slot: number;
  /** The index of the example that it was cut from. */
  example: number;
  /** For a decoy, the index of its radius. */
  kind: 'object' | 'background' | number;
}

/** How many values are read between two pauses: some 10 ms without SIMD. */
const VALUES_A_STEP = 2 ** 22;

export class Svm {
  private samples: Sample[] = [];
  private readonly freeSlots: number[];
  private readonly blocks: Size;
  private readonly fields: TrainSvm;
  private readonly handle: Pointer;
  private readonly grid: Pointer;
  private readonly descriptor: Pointer;
  /** For each kind of decoy, its places in the object's descriptor. */
  private readonly decoys: Pointer[];

  /** It allocates all that it will need, so the heap may be rewound to any later mark. */
  constructor(
    private readonly heap: Heap,
    private readonly window: DetectorWindow,
    mirror: boolean,
    capacity: number,
    private readonly random: Random,
  ) {
    this.blocks = blocksIn(window.size, window.definition);
    const length = areaOf(this.blocks) * blockLengthOf(window.definition);
    const stride = TRAIN_STEP * Math.ceil(length / TRAIN_STEP);
    const floats = (count: number): Pointer => heap.allocate(4 * count);
    this.fields = {
      length,
      stride,
      mirrored: mirror ? heap.copyIn(mirroredPlaces(window)) : 0,
      // Each block has unit length. Less than their sum would hold the bias near 0, and more would slow the fit.
      constant: Math.sqrt(areaOf(this.blocks)) / 2,
      values: heap.allocate(capacity * stride),
      centre: floats(stride),
      weights: floats(stride + 1),
      costs: floats(capacity),
      duals: floats(capacity),
      scores: floats(capacity),
      squares: floats(capacity),
    };
    this.handle = heap.copyInStruct(TrainSvm, this.fields);
    this.grid = copyInGrid(heap, window.definition);
    this.descriptor = floats(length);
    this.decoys = TUNING.decoyRadii.map((radius) => heap.copyIn(invertedPlaces(window, radius)));
    this.freeSlots = Array.from({ length: capacity }, (_, i) => capacity - 1 - i);
  }

  /** Adds the window whose corner is at (left, top). `cost` is under 0 for background. There must be room. */
  add(image: HeapImage, left: number, top: number, example: number, cost: number): void {
    const { heap, blocks, descriptor } = this;
    const slot = this.freeSlots.pop() as number;
    const byColumns = hasOpenCvBlocks(this.window.definition);
    heap.exports.hog_describe(
      image.handle,
      this.grid,
      left,
      top,
      blocks.width,
      blocks.height,
      byColumns,
      descriptor,
    );
    heap.exports.svm_store(this.handle, slot, descriptor, cost / areaOf(blocks));
    this.samples.push({ slot, example, kind: cost > 0 ? 'object' : 'background' });
  }

  /** Adds a decoy of the last sample, of each kind in `turn`. `cost` is under 0. There must be room. */
  addDecoy(turn: number, cost: number): void {
    const { slot: from, example } = this.samples[this.samples.length - 1];
    const [slot, kind] = [this.freeSlots.pop() as number, turn % this.decoys.length];
    this.heap.exports.svm_rearrange(this.handle, slot, from, this.decoys[kind], cost / areaOf(this.blocks));
    this.samples.push({ slot, example, kind });
  }

  /**
   * Drops all decoys if the last fit could not tell some kind of them from the object, and says whether it did. Then the
   * object is blank within, or comes both light on dark and dark on light, and decoys would only tell against it.
   */
  dropLikeDecoys(): boolean {
    const scores = this.scores();
    const meanOf = (wanted: Sample['kind']): number => {
      const alike = this.samples.filter(({ kind }) => kind === wanted);
      return alike.reduce((sum, { slot }) => sum + scores[slot], 0) / alike.length;
    };
    const areLike = this.decoys.some((_, kind) => meanOf('object') - meanOf(kind) < TUNING.leastDecoyGap);
    if (areLike) this.drop(this.samples.filter(({ kind }) => typeof kind === 'number'));
    return areLike;
  }

  /** Of each slot, in the last fit. */
  private scores(): Float32Array {
    return new Float32Array(this.heap.bytes.buffer, this.fields.scores);
  }

  private drop(samples: Sample[]): void {
    const dropped = new Set(samples);
    this.samples = this.samples.filter((sample) => !dropped.has(sample));
    this.freeSlots.push(...samples.map(({ slot }) => slot));
  }

  /** Drops the negatives that scored least in the last fit, until there is room for so many more. */
  makeRoom(count: number): void {
    const scores = this.scores();
    const easiest = this.samples
      .filter(({ kind }) => kind !== 'object')
      .sort((a, b) => scores[a.slot] - scores[b.slot])
      .slice(0, Math.max(0, count - this.freeSlots.length));
    this.drop(easiest);
  }

  /** Fits the samples of the chosen examples, starting from the last fit. Nothing, without object and background. */
  *fit(isChosen: (example: number) => boolean = () => true): Steps<Fit | undefined> {
    const { heap, handle, fields } = this;
    const chosen = this.samples.filter(({ example }) => isChosen(example));
    const kinds = new Set(chosen.map(({ kind }) => kind));
    if (!kinds.has('object') || !kinds.has('background')) return undefined;
    const slots = Int32Array.from(chosen, ({ slot }) => slot);
    const withSlots = <Result>(
      kernel: (svm: Pointer, list: Pointer, count: number) => Result,
      some = slots,
    ): Result => heap.scope(() => kernel(handle, heap.copyIn(some), some.length));

    withSlots(heap.exports.svm_centre);
    yield;
    withSlots(heap.exports.svm_start);
    const slotsAStep = Math.ceil(VALUES_A_STEP / fields.stride);
    for (let pass = 0, steepest = Infinity; steepest > TUNING.tolerance && pass < TUNING.maxPasses; pass++) {
      shuffle(slots, this.random);
      steepest = 0;
      for (let first = 0; first < slots.length; first += slotsAStep) {
        yield;
        steepest = Math.max(
          steepest,
          withSlots(heap.exports.svm_descend, slots.subarray(first, first + slotsAStep)),
        );
      }
    }
    return {
      weights: heap.copyOut(Float32Array, fields.weights, fields.length),
      bias: heap.exports.svm_bias(handle),
    };
  }
}
