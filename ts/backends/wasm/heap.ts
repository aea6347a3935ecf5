// One instance of the module and its memory. It is an arena: a job allocates upwards, and rewinds.
import { bytesOf, type GrayImage } from '../../base/pixels';
import type { Size } from '../../base/rectangles';
import { Residents } from './residents';

export type Pointer = number;

/** `handle` is the `Image` of cpp/core/image.h, which kernels take; `data` is its first pixel. */
export interface HeapImage extends Size {
  handle: Pointer;
  data: Pointer;
}

/** Each family adds the functions that it calls. */
export interface Exports {
  memory: WebAssembly.Memory;
  arena_allocate(bytes: number): Pointer;
  arena_mark(): number;
  arena_rewind(mark: number): void;
  arena_take_peak(): number;
  arena_was_exhausted(): number;
  new_image(width: number, height: number): Pointer;
  emscripten_stack_get_current(): Pointer;
  _emscripten_stack_restore(stack: Pointer): void;
}

type OutputArray = ArrayLike<number> & { set(values: ArrayLike<number>): void };

interface ArrayType<T> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
  new (array: ArrayLike<number>): T;
}

export class Heap {
  readonly residents: Residents;
  private view = new Uint8Array(0);

  constructor(readonly exports: Exports) {
    this.residents = new Residents(() => this.mark());
  }

  /** All of memory. Any allocation, also inside a kernel, may make this stale: never keep it. */
  get bytes(): Uint8Array<ArrayBuffer> {
    if (this.view.length === 0) this.view = new Uint8Array(this.exports.memory.buffer);
    return this.view;
  }

  mark(): number {
    return this.exports.arena_mark();
  }

  /** Frees what was allocated since `mark`, unless it has become resident. */
  rewind(mark: number): void {
    this.exports.arena_rewind(Math.max(mark, this.residents.floor));
  }

  /** Runs `work`, then frees what it allocated. Steps use `mark` and `rewind` instead. */
  scope<Result>(work: () => Result): Result {
    const mark = this.mark();
    const result = work();
    this.rewind(mark);
    return result;
  }

  allocate(bytes: number): Pointer {
    return this.exports.arena_allocate(bytes);
  }

  copyIn(array: ArrayBufferView): Pointer {
    const pointer = this.allocate(array.byteLength);
    this.bytes.set(bytesOf(array), pointer);
    return pointer;
  }

  /** The copy is `into`, if that has the right length. */
  copyOut<T extends OutputArray>(Type: ArrayType<T>, pointer: Pointer, length: number, into?: T): T {
    const values = new Type(this.bytes.buffer, pointer, length);
    // Unlike `slice`, this constructor does not clear the new memory first.
    if (into?.length !== length) return new Type(values);
    into.set(values);
    return into;
  }

  /** Copies out a `List` of cpp/core/arena.h whose items are `itemLength` numbers each. */
  copyOutList<T extends OutputArray>(Type: ArrayType<T>, list: Pointer, itemLength: number): T {
    return this.copyOut(Type, this.word(list), this.word(list + 4) * itemLength);
  }

  newImage({ width, height }: Size): HeapImage {
    const handle = this.exports.new_image(width, height);
    return { handle, data: this.word(handle), width, height };
  }

  copyInImage(image: GrayImage): HeapImage {
    const copy = this.newImage(image);
    this.bytes.set(image.data, copy.data);
    return copy;
  }

  copyOutImage({ data, width, height }: HeapImage, into?: GrayImage): GrayImage {
    return { data: this.copyOut(Uint8Array, data, width * height, into?.data), width, height };
  }

  private word(pointer: Pointer): number {
    const { bytes } = this;
    return (
      bytes[pointer] | (bytes[pointer + 1] << 8) | (bytes[pointer + 2] << 16) | (bytes[pointer + 3] << 24)
    );
  }
}
