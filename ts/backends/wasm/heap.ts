// One memory, and an instance of each module that works on it. It is an arena: a job allocates upwards, and rewinds.
import { Image, ListHead, type Exports, type Pointer, type Struct } from '../../../cpp/built/interface';
import { fitting } from '../../base/into';
import { bytesOf, copyRows, type GrayImage } from '../../base/pixels';
import type { Rect, Size } from '../../base/rectangles';
import { Residents } from './residents';
import { writeStruct } from './structs';

export type { Pointer };

/** `handle` is the `Image` of cpp/core/image.h, which kernels take; `data` is its first pixel. */
export interface HeapImage extends Size {
  handle: Pointer;
  data: Pointer;
  /** Bytes from one row to the next. It exceeds the width only in a region. */
  stride: number;
}

/** What Emscripten adds to the functions that the C++ exports. */
interface Runtime {
  memory: WebAssembly.Memory;
  emscripten_stack_get_current(): Pointer;
  _emscripten_stack_restore(stack: Pointer): void;
}

type OutputArray = ArrayLike<number> & { set(values: ArrayLike<number>): void };

interface ArrayType<T> {
  new (buffer: ArrayBuffer, byteOffset: number, length: number): T;
  new (array: ArrayLike<number>): T;
}

export class Heap {
  /** Those of the modules that have been linked, which are the `kernels` of the operations used so far. */
  readonly exports = {} as Exports & Runtime;
  readonly residents: Residents;
  private readonly stackTops = new Map<Runtime, Pointer>();
  private view = new Uint8Array(0);
  private dataView?: DataView;

  constructor(readonly core: WebAssembly.Exports) {
    this.link(core);
    this.residents = new Residents(() => this.mark());
  }

  /** Takes an instance of a module that was given `core` as its imports. */
  link(exports: WebAssembly.Exports): void {
    const module = exports as unknown as Runtime;
    Object.assign(this.exports, exports);
    this.stackTops.set(module, module.emscripten_stack_get_current());
  }

  /** A kernel that traps leaves its module's stack pointer where it was then. */
  resetStacks(): void {
    for (const [module, top] of this.stackTops) module._emscripten_stack_restore(top);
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

  /** Several structs lie one after another, as an array. */
  copyInStruct<Fields>(struct: Struct<Fields>, ...items: NoInfer<Fields>[]): Pointer {
    const pointer = this.allocate(items.length * struct.bytes);
    items.forEach((item, i) => writeStruct(this.fields, pointer + i * struct.bytes, struct, item));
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
    const { items, count } = ListHead.at;
    return this.copyOut(Type, this.word(list, items), this.word(list, count) * itemLength);
  }

  newImage({ width, height }: Size): HeapImage {
    const handle = this.exports.new_image(width, height);
    return { handle, data: this.word(handle, Image.at.data), width, height, stride: width };
  }

  /** A part of an image, with no copy. Kernels can read it, but a target must be a whole image. */
  region(image: HeapImage, { x, y, width, height }: Rect): HeapImage {
    return this.viewAt(image.data + y * image.stride + x, width, height, image.stride);
  }

  /** A whole image in memory that has been allocated, with `IMAGE_SLACK` to spare. */
  imageAt(data: Pointer, { width, height }: Size): HeapImage {
    return this.viewAt(data, width, height, width);
  }

  /** Copies these rows of a view to those of a whole image. */
  copyRows(source: HeapImage, target: HeapImage, firstRow = 0, endRow = source.height): void {
    this.exports.copy_rows(source.handle, target.handle, firstRow, endRow);
  }

  packedCopy(source: HeapImage): HeapImage {
    const copy = this.newImage(source);
    this.copyRows(source, copy);
    return copy;
  }

  copyInImage(image: GrayImage): HeapImage {
    const copy = this.newImage(image);
    this.bytes.set(image.data, copy.data);
    return copy;
  }

  copyOutImage({ data, width, height, stride }: HeapImage, into?: GrayImage): GrayImage {
    if (stride !== width) {
      const packed = fitting(into?.data, width * height) ?? new Uint8Array(width * height);
      copyRows({ data: this.bytes.subarray(data), width, height, channels: 1, stride }, packed, 0);
      return { data: packed, width, height };
    }
    return { data: this.copyOut(Uint8Array, data, width * height, into?.data), width, height };
  }

  /** It sets the fields one by one: `writeStruct` takes a microsecond, and each filter needs several views. */
  private viewAt(data: Pointer, width: number, height: number, stride: number): HeapImage {
    const handle = this.allocate(Image.bytes);
    const { fields } = this;
    const { at } = Image;
    fields.setUint32(handle + 4 * at.data, data, true);
    fields.setInt32(handle + 4 * at.width, width, true);
    fields.setInt32(handle + 4 * at.height, height, true);
    fields.setInt32(handle + 4 * at.stride, stride, true);
    return { handle, data, width, height, stride };
  }

  /** The 32-bit field at this index of a struct. */
  private word(struct: Pointer, index: number): number {
    return this.fields.getInt32(struct + 4 * index, true);
  }

  private get fields(): DataView {
    const { buffer } = this.bytes;
    return this.dataView?.buffer === buffer ? this.dataView : (this.dataView = new DataView(buffer));
  }
}
