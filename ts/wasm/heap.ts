// One instance of the module and its memory. Nothing stays in it from one call to the next.
import { outOfMemory } from '../core/errors';
import type { Size } from '../core/geometry';
import { bytesOf, type GrayImage } from '../core/pixels';

export type Pointer = number;

/** `handle` is the `Image` of cpp/core/image.h, which kernels take; `data` is its first pixel. */
export interface HeapImage extends Size {
  handle: Pointer;
  data: Pointer;
}

interface CoreExports {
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

interface ArrayType<T> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
  new (array: ArrayLike<number>): T;
}

/** Kernels as the WebAssembly back end writes them: with the heap first. */
export type OnHeap<Kernels, Exports> = {
  [Name in keyof Kernels]: Kernels[Name] extends (...args: infer Args) => infer Result
    ? (heap: Heap<Exports>, ...args: Args) => Result
    : never;
};

export class Heap<Exports = object> {
  private view = new Uint8Array(0);

  constructor(readonly exports: CoreExports & Exports) {}

  /** All of memory. Any allocation, also inside a kernel, may make this stale: never keep it. */
  get bytes(): Uint8Array<ArrayBuffer> {
    if (this.view.length === 0) this.view = new Uint8Array(this.exports.memory.buffer);
    return this.view;
  }

  /** Runs `work`, then frees what it allocated. A kernel's trap leaves the heap fit for the next call. */
  scope<Result>(work: () => Result): Result {
    const { exports } = this;
    const mark = exports.arena_mark();
    const stack = exports.emscripten_stack_get_current();
    try {
      return work();
    } catch (error) {
      exports._emscripten_stack_restore(stack);
      throw exports.arena_was_exhausted() ? outOfMemory() : error;
    } finally {
      exports.arena_rewind(mark);
    }
  }

  allocate(bytes: number): Pointer {
    return this.exports.arena_allocate(bytes);
  }

  copyIn(array: ArrayBufferView): Pointer {
    const pointer = this.allocate(array.byteLength);
    this.bytes.set(bytesOf(array), pointer);
    return pointer;
  }

  copyOut<T extends ArrayLike<number>>(Type: ArrayType<T>, pointer: Pointer, length: number): T {
    // Unlike `slice`, this constructor does not clear the new memory first.
    return new Type(new Type(this.bytes.buffer, pointer, length));
  }

  /** Copies out a `List` of cpp/core/arena.h whose items are `itemLength` numbers each. */
  copyOutList<T extends ArrayLike<number>>(Type: ArrayType<T>, list: Pointer, itemLength: number): T {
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

  copyOutImage({ data, width, height }: HeapImage): GrayImage {
    return { data: this.copyOut(Uint8Array, data, width * height), width, height };
  }

  private word(pointer: Pointer): number {
    const { bytes } = this;
    return (
      bytes[pointer] | (bytes[pointer + 1] << 8) | (bytes[pointer + 2] << 16) | (bytes[pointer + 3] << 24)
    );
  }
}
