import { Border, HogClassifier, HogDefinition, HogNorm, type HogAxis } from '../../../../cpp/built/interface';
import type { Heap, HeapImage, Pointer } from '../../../backends/wasm/heap';
import { fitting } from '../../../base/into';
import { tiles } from '../../../base/rectangles';
import type { Steps } from '../../../base/tasks';
import type { Hits } from '../../image/windows';
import { areaOf, AXES, blockLengthOf, blocksIn } from '../definition';
import { cellWeights, hasOpenCvBlocks, orderOf, reachOf, type Grid } from '../grid';
import { binsPerPhase, doubledPhases } from '../phases';
import { blockCostOf, HitList, MAX_PART_PRODUCTS, splitScans, type Scan, type WindowSearch } from '../plan';
import { bindWeights, blockLayoutOf } from './weights';

// Work is cut into parts of at most this width and this many floats, so the heap holds little but the image.
const DESCRIPTOR_PART = { pixels: 512, values: 2 ** 18 };
const DETECTOR_PART = { pixels: 2048, values: 2 ** 21 };

/** Binds a search to the heap. What it returns scans one lattice of windows of a scaled image. */
export function bindSearch(heap: Heap, search: WindowSearch): (scaled: HeapImage, part: Scan) => Hits {
  const { classifier, window, step } = search;
  const grid = copyInGrid(heap, classifier);
  const { weights, prefilterWeights, prefilterScale, prefilterFloor } = bindWeights(classifier);
  const model = heap.copyInStruct(HogClassifier, {
    blocksAcross: window.width,
    blocksDown: window.height,
    stepAcross: step.width,
    stepDown: step.height,
    weights: heap.copyIn(weights),
    prefilterWeights: heap.copyIn(prefilterWeights),
    prefilterFloor: prefilterFloor(search.threshold),
    prefilterScale,
    bias: classifier.bias,
  });

  const { pairs, pairFloats } = blockLayoutOf(classifier);
  // Neighbouring parts overlap by a window, so one is never less than two windows wide.
  const width = Math.max(
    2 * window.width,
    blocksAcross(DETECTOR_PART, classifier, window.height * pairs * pairFloats),
  );
  const limit = { width, height: Math.floor(DETECTOR_PART.values / width) };
  return (scaled, part) => {
    const hits = new HitList(search);
    for (const scan of splitScans(search, [part], limit)) {
      const { width: across, height: down } = scan.windows;
      heap.scope(() => {
        const pointer = heap.allocate(4 * across * down);
        heap.exports.hog_score(scaled.handle, grid, model, scan.left, scan.top, across, down, pointer);
        const scores = new Float32Array(heap.bytes.buffer, pointer, across * down);
        for (let y = 0; y < down; y++) hits.addRow(scan, y, scores, y * across, 1);
      });
    }
    return hits.byLevel[part.level];
  };
}

function blocksAcross(limit: typeof DETECTOR_PART, { blockStride }: Grid, valuesEach: number): number {
  return Math.ceil(Math.min(limit.pixels / blockStride.width, limit.values / valuesEach));
}

/** The values of all the blocks that fit in the image. They are in `into`, if that has the right length. */
export function* describeGrid(
  heap: Heap,
  image: HeapImage,
  grid: Grid,
  into?: Float32Array<ArrayBuffer>,
): Steps<Float32Array<ArrayBuffer>> {
  const [blocks, length] = [blocksIn(image, grid), blockLengthOf(grid)];
  const descriptor = fitting(into, areaOf(blocks) * length) ?? new Float32Array(areaOf(blocks) * length);
  const partWidth = blocksAcross(DESCRIPTOR_PART, grid, length);
  const partHeight = Math.ceil(
    Math.min(DESCRIPTOR_PART.values / length, MAX_PART_PRODUCTS / blockCostOf(grid)) / partWidth,
  );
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
    yield;
  }
  return descriptor;
}

/** The `Definition` of cpp/hog/hog.h. */
export function copyInGrid(heap: Heap, grid: Grid): Pointer {
  const [x, y] = AXES.map((axis): HogAxis => ({
    cell: grid.cellSize[axis],
    block: grid.blockSize[axis],
    stride: grid.blockStride[axis],
    reach: reachOf(grid)[axis],
    weights: heap.copyIn(cellWeights(grid, axis)),
  }));
  return heap.copyInStruct(HogDefinition, {
    ...grid,
    x,
    y,
    isSigned: grid.signed,
    border: Border[grid.border],
    norm: HogNorm[grid.norm],
    phases: grid.variant === 'acl' ? heap.copyIn(doubledPhases(grid.signed)) : 0,
    binsPerPhase: binsPerPhase(grid),
  });
}
