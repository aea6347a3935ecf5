import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import type { KernelModule } from '../../../backends/wasm/loader';
import type { Size } from '../../../base/rectangles';
import type { Steps } from '../../../base/tasks';

/** What one filter does. It works on planes: a grey image is one, and a colour image is three. */
export interface FilterKind<Settings = unknown> {
  /** That of its public function. */
  name: string;
  kernels: KernelModule[];
  /**
   * - `'gray'`: it gets each input in grey, and gives grey.
   * - `'planes'`: it is applied to each plane, and so keeps colour. A grey input serves for every plane of another.
   * - `'colour'`: it gets the red, green and blue of its one input, and gives grey.
   */
  takes: 'gray' | 'planes' | 'colour';
  /** Whether it only picks pixels, so that they may as well be made grey before it. */
  onlyPicks?: boolean;
  /** Default: the size of its inputs, which must all have the same. */
  sizeOf?(input: Size, settings: Settings): Size;
  /**
   * Fills `target`, and leaves `inputs` as they are. All are whole images, with no gaps between rows, and `target` is
   * none of the inputs. What it allocates is freed when it ends.
   */
  apply(heap: Heap, inputs: HeapImage[], target: HeapImage, settings: Settings): Steps<void>;
}

/** A filter as its maker left it. */
export interface FilterNode {
  kind: FilterKind;
  /** Sources, any of which may be a filter. */
  inputs: readonly unknown[];
  /** Checked plain data, which can be sent to a worker. */
  settings: unknown;
  /** How many filters its longest chain has. */
  depth: number;
}
