// A HOG definition with its defaults filled in, whether it came as options or as part of a model.
import { square, type Size } from '../../base/rectangles';
import {
  above,
  flag,
  integer,
  oneOf,
  optional,
  refuse,
  sizeOf,
  type Checked,
  type Rule,
} from '../../base/rules';
import { borderRules, defaultBorder, type Surround } from '../image/border';

export const NORMS = ['l2-hys', 'l2', 'l1'] as const;

export const AXES = ['width', 'height'] as const;

export interface Definition extends Surround {
  variant: 'opencv' | 'acl';
  cellSize: Size;
  blockSize: Size;
  blockStride: Size;
  bins: number;
  signed: boolean;
  norm: (typeof NORMS)[number];
  clip: number;
  gamma: boolean;
  sigma: number;
}

export type Geometry = Pick<Definition, 'cellSize' | 'blockSize' | 'blockStride' | 'bins'>;

export interface Classifier extends Definition {
  windowSize: Size;
  /** In the order of the variant's descriptor. */
  weights: Float32Array;
  bias: number;
}

const MAX_CELLS_A_SIDE = 32;
// The work for each pixel grows with the number of blocks that cover it.
const MAX_OVERLAP = 16;

const extent = (pixels: number): Rule<Size> => optional(sizeOf(integer(1, 512)), square(pixels));

export const definitionRules = {
  variant: optional(oneOf(['opencv', 'acl']), 'opencv'),
  cellSize: extent(8),
  blockSize: extent(16),
  blockStride: extent(8),
  bins: optional(integer(1, 36), 9),
  signed: optional(flag, false),
  norm: optional(oneOf(NORMS), 'l2-hys'),
  clip: optional(above(0), 0.2),
  gamma: optional(flag),
  sigma: optional(above(0)),
  ...borderRules,
};

/** Checks the fields against each other. `name` is that of the object which holds them. */
export function completeDefinition(given: Checked<typeof definitionRules>, name: string): Definition {
  const { variant, cellSize, blockSize, blockStride } = given;
  const isOpenCv = variant === 'opencv';
  for (const axis of AXES) {
    const [cell, block, stride] = [cellSize[axis], blockSize[axis], blockStride[axis]];
    const inCells = `a multiple of cellSize, which has a ${axis} of ${cell}`;
    if (block % cell !== 0) refuse(`${name}.blockSize`, inCells, block);
    if (block > MAX_CELLS_A_SIDE * cell) {
      refuse(`${name}.blockSize`, `at most ${MAX_CELLS_A_SIDE} times cellSize`, block);
    }
    if (!isOpenCv && stride % cell !== 0) refuse(`${name}.blockStride`, `for "acl" ${inCells}`, stride);
    if (block > MAX_OVERLAP * stride) {
      refuse(`${name}.blockStride`, `at least 1/${MAX_OVERLAP} of blockSize`, stride);
    }
  }
  if (!isOpenCv && given.sigma !== undefined) refuse(`${name}.sigma`, 'left out for "acl"', given.sigma);
  return {
    ...given,
    gamma: given.gamma ?? isOpenCv,
    sigma: given.sigma ?? (blockSize.width + blockSize.height) / 8,
    border: given.border ?? defaultBorder(variant),
  };
}

/** Makes a size from what holds for each axis. */
export function perAxis(length: (axis: keyof Size) => number): Size {
  return { width: length('width'), height: length('height') };
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

/** How many times `part` fits in `whole` along each axis, moving by `step`. */
export function positions(whole: Size, part: Size, step: Size): Size {
  return perAxis((axis) => Math.max(0, Math.floor((whole[axis] - part[axis]) / step[axis]) + 1));
}

export function blocksIn(area: Size, { blockSize, blockStride }: Geometry): Size {
  return positions(area, blockSize, blockStride);
}

export function cellsIn(area: Size, { cellSize }: Geometry): Size {
  return positions(area, cellSize, cellSize);
}

export function blockLengthOf(definition: Geometry): number {
  return areaOf(cellsIn(definition.blockSize, definition)) * definition.bins;
}

/** The pixels that a grid of blocks covers. */
export function spanOf(blocks: Size, { blockSize, blockStride }: Geometry): Size {
  return perAxis((axis) => (blocks[axis] - 1) * blockStride[axis] + blockSize[axis]);
}

/** What decides the cost of a definition, as text. */
export function workloadOf({ variant, cellSize, blockSize, blockStride, bins }: Definition): string {
  return `${variant} ${[cellSize, blockSize, blockStride].map(areaOf).join(' ')} ${bins}`;
}
