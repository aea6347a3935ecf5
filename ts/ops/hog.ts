import type { HogDescriptor } from '../api/hog';
import { VisionError } from '../core/errors';
import {
  areaOf,
  blockLengthOf,
  blocksIn,
  completeDefinition,
  definitionRules,
  workloadOf,
} from '../core/hog-definition';
import type { Grid } from '../core/hog-kernels';
import type { Job } from '../core/job';
import { flag, optional } from '../core/rules';
import { optionsOf, viewRules } from './options';

const MAX_VALUES = 2 ** 28;

const checkOptions = optionsOf({ ...definitionRules, cells: optional(flag, false), ...viewRules });

export function hog(source: unknown, given?: unknown): Job<HogDescriptor> {
  const options = checkOptions(given);
  const definition = completeDefinition(options, 'options');
  const { cellSize, blockSize } = definition;
  const grids: Grid[] = [definition];
  if (options.cells) grids.push({ ...definition, blockSize: cellSize, blockStride: cellSize, norm: 'none' });
  return {
    operation: 'hog',
    runsOn: 'cpu-or-gpu',
    stages: ['hog'],
    workload: `${workloadOf(definition)} ${options.cells}`,
    sources: [{ source, name: 'source', view: options }],
    signal: options.signal,
    async run(backend, [frame]) {
      const { size } = frame.view;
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
      const [descriptor, cells] = await backend.describeGrids(frame, grids);
      return {
        descriptor,
        blocksX: sizes[0].width,
        blocksY: sizes[0].height,
        blockLength: blockLengthOf(definition),
        ...(cells && { cells, cellsX: sizes[1].width, cellsY: sizes[1].height }),
      };
    },
  };
}
