import { BORDERS } from '../core/border';
import { tiles } from '../core/geometry';
import { areaOf, AXES, blockLengthOf, blocksIn } from '../core/hog-definition';
import {
  cellWeights,
  GRID_NORMS,
  hasOpenCvBlocks,
  orderOf,
  reachOf,
  type Grid,
  type HogKernels,
} from '../core/hog-kernels';
import { binsPerPhase, doubledPhases } from '../core/hog-phases';
import { HitList, splitScans } from '../core/hog-scans';
import type { Heap, HeapImage, OnHeap, Pointer } from './heap';
import { bindWeights, piecesOf } from './hog-weights';
import { loadGray, resized, type ImageExports } from './images';

type Area = [left: number, top: number, across: number, down: number];

interface Exports extends ImageExports {
  hog_describe(image: Pointer, grid: Pointer, ...rest: [...Area, byColumns: boolean, values: Pointer]): void;
  hog_score(image: Pointer, grid: Pointer, classifier: Pointer, ...rest: [...Area, scores: Pointer]): void;
}

// Work is cut into parts of at most this width and this many floats, so the heap holds little but the image.
const DESCRIPTOR_PART = { pixels: 512, values: 2 ** 18 };
const DETECTOR_PART = { pixels: 2048, values: 2 ** 21 };

export const hogKernels: OnHeap<HogKernels, Exports> = {
  describeGrids(heap, frame, grids) {
    const image = loadGray(heap, frame);
    return grids.map((grid) => describe(heap, image, grid));
  },

  findWindows(heap, frame, search) {
    const { classifier, window, step } = search;
    const image = loadGray(heap, frame);
    const grid = copyInGrid(heap, classifier);
    const { weights, screenWeights, screenScale, screenFloor } = bindWeights(classifier);
    const model = copyInStruct(
      heap,
      [
        ...[window.width, window.height, step.width, step.height],
        ...[heap.copyIn(weights), heap.copyIn(screenWeights), screenFloor(search.threshold)],
      ],
      [screenScale, classifier.bias],
    );

    const { pairs, piece } = piecesOf(classifier);
    // Neighbouring parts overlap by a window, so one is never less than two windows wide.
    const width = Math.max(
      2 * window.width,
      blocksAcross(DETECTOR_PART, classifier, window.height * pairs * piece),
    );
    const parts = splitScans(search, { width, height: Math.floor(DETECTOR_PART.values / width) });
    const hits = new HitList(search);
    search.levels.forEach((size, level) =>
      heap.scope(() => {
        const scaled = resized(heap, image, size);
        for (const scan of parts) {
          if (scan.level !== level || hits.isFull) continue;
          const { width: across, height: down } = scan.windows;
          heap.scope(() => {
            const pointer = heap.allocate(4 * across * down);
            heap.exports.hog_score(scaled.handle, grid, model, scan.left, scan.top, across, down, pointer);
            const scores = new Float32Array(heap.bytes.buffer, pointer, across * down);
            for (let y = 0; y < down; y++) hits.addRow(scan, y, scores, y * across, 1);
          });
        }
      }),
    );
    return hits.byLevel;
  },
};

function blocksAcross(limit: typeof DETECTOR_PART, { blockStride }: Grid, valuesEach: number): number {
  return Math.ceil(Math.min(limit.pixels / blockStride.width, limit.values / valuesEach));
}

function describe(heap: Heap<Exports>, image: HeapImage, grid: Grid): Float32Array<ArrayBuffer> {
  const [blocks, length] = [blocksIn(image, grid), blockLengthOf(grid)];
  const descriptor = new Float32Array(areaOf(blocks) * length);
  const partWidth = blocksAcross(DESCRIPTOR_PART, grid, length);
  const partHeight = Math.ceil(DESCRIPTOR_PART.values / (partWidth * length));
  const definition = copyInGrid(heap, grid);
  const pointer = heap.allocate(4 * length * Math.min(partWidth * partHeight, areaOf(blocks)));
  const byColumns = hasOpenCvBlocks(grid);
  for (const { x, y, width, height } of tiles(blocks, partWidth, partHeight)) {
    const [left, top] = [x * grid.blockStride.width, y * grid.blockStride.height];
    heap.exports.hog_describe(image.handle, definition, left, top, width, height, byColumns, pointer);
    const [lines, lineLength] = byColumns ? [width, height * length] : [height, width * length];
    for (let line = 0; line < lines; line++) {
      const first = byColumns ? orderOf(grid, blocks, x + line, y) : orderOf(grid, blocks, x, y + line);
      const values = new Float32Array(heap.bytes.buffer, pointer + 4 * line * lineLength, lineLength);
      descriptor.set(values, first * length);
    }
  }
  return descriptor;
}

/** The `Definition` of cpp/hog/hog.h. */
function copyInGrid(heap: Heap, grid: Grid): Pointer {
  const axes = AXES.flatMap((axis) => [
    ...[grid.cellSize, grid.blockSize, grid.blockStride, reachOf(grid)].map((size) => size[axis]),
    heap.copyIn(cellWeights(grid, axis)),
  ]);
  const { bins, signed, gamma, borderValue } = grid;
  const [border, norm] = [BORDERS.indexOf(grid.border), GRID_NORMS.indexOf(grid.norm)];
  const phases = grid.variant === 'acl' ? heap.copyIn(doubledPhases(signed)) : 0;
  return copyInStruct(
    heap,
    [...axes, bins, Number(signed), Number(gamma), border, borderValue, norm, phases],
    [binsPerPhase(grid), grid.clip],
  );
}

function copyInStruct(heap: Heap, integers: number[], floats: number[]): Pointer {
  const words = new Int32Array([...integers, ...floats]);
  new Float32Array(words.buffer).set(floats, integers.length);
  return heap.copyIn(words);
}
