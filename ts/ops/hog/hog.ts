// Dalal and Triggs, "Histograms of oriented gradients for human detection", CVPR 2005.
import hogKernels from 'kernels:hog';
import imageKernels from 'kernels:image';
import { VisionError } from '../../base/errors';
import { earlierResult } from '../../base/into';
import type { Size } from '../../base/rectangles';
import { flag, optional } from '../../base/rules';
import { graySource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { loadingChecks } from '../image/known-answers';
import { loadGrayInSteps } from '../image/wasm';
import { loadSurface } from '../image/webgl/images';
import {
  areaOf,
  blockLengthOf,
  blocksIn,
  completeDefinition,
  definitionRules,
  workloadOf,
} from './definition';
import type { Grid } from './grid';
import { gpuDescribes } from './known-answers';
import type { HogDescriptor, HogOperations } from './types';
import { describeGrid } from './wasm/kernels';
import { drawGrids } from './webgl/kernels';

const MAX_VALUES = 2 ** 28;

const checkOptions = optionsOf({
  ...definitionRules,
  cells: optional(flag, false),
  into: optional(earlierResult<HogDescriptor>('descriptor', 'Float32Array')),
  ...viewRules,
});

export const hogSignature = signature({
  name: 'hog',
  check(source, given) {
    const { cells, into, signal, region, maxSide, ...fields } = checkOptions(given);
    const definition = completeDefinition(fields, 'options');
    const { cellSize } = definition;
    const grids: Grid[] = [definition];
    if (cells) grids.push({ ...definition, blockSize: cellSize, blockStride: cellSize, norm: 'none' });
    return { source: graySource(source, 'source', { region, maxSide }), definition, grids, into, signal };
  },
});

export const hog = /* @__PURE__ */ operation<HogOperations, 'hog'>()(hogSignature, {
  kernels: [imageKernels, hogKernels],
  *wasm(heap, { source, grids, into }) {
    const finish = planGrids(source.view.size, grids);
    const [image, earlier] = [yield* loadGrayInSteps(heap, source), [into?.descriptor, into?.cells]];
    const values = [];
    for (const [i, grid] of grids.entries()) values.push(yield* describeGrid(heap, image, grid, earlier[i]));
    return finish(values);
  },
  webgl2: {
    checks: ({ source }) => [...loadingChecks(source), gpuDescribes],
    workload: ({ definition, grids }) => `${workloadOf(definition)} ${grids.length}`,
    async run(batch, { source, grids }) {
      const finish = planGrids(source.view.size, grids);
      return finish(await drawGrids(batch, await loadSurface(batch, source), grids));
    },
  },
});

/** Refuses too small or too large an image. What it returns makes the result from each grid's values. */
function planGrids(size: Size, grids: Grid[]): (values: Float32Array<ArrayBuffer>[]) => HogDescriptor {
  const { blockSize } = grids[0];
  const sizes = grids.map((grid) => blocksIn(size, grid));
  if (areaOf(sizes[0]) === 0) {
    throw new VisionError(
      'invalid-source',
      `source gives ${size.width}×${size.height} pixels, less than one block of ` +
        `${blockSize.width}×${blockSize.height}: pass more of it, or a smaller options.blockSize.`,
    );
  }
  const values = grids.reduce((sum, grid, i) => sum + areaOf(sizes[i]) * blockLengthOf(grid), 0);
  if (values > MAX_VALUES) {
    throw new VisionError(
      'too-large',
      `source would give ${values} values; the limit is ${MAX_VALUES}. Pass a region, maxSide, or a ` +
        'larger cellSize or blockStride.',
    );
  }
  return ([descriptor, cells]) => ({
    descriptor,
    blocksX: sizes[0].width,
    blocksY: sizes[0].height,
    blockLength: blockLengthOf(grids[0]),
    ...(cells && { cells, cellsX: sizes[1].width, cellsY: sizes[1].height }),
  });
}
