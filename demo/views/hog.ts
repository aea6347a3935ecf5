import type { HogDescriptor, HogOptions } from 'ocellus';
import photo from 'photos/coffee.png';
import { openSample } from '../inputs/stills';
import { declareOptions } from '../page/code';
import { choice, maxSideSlider, slider, steps, toggle } from '../page/controls';
import { INKS, type Pen } from '../page/pen';
import { marked } from '../page/stage';
import { defineView } from './view';
import { counted } from './wording';

// Strokes are drawn in this many batches, one for each brightness.
const SHADES = 8;

type Shape = Required<Pick<HogOptions, 'bins' | 'variant' | 'signed'>> & {
  cellSize: number;
  maxSide: number;
};

export const hog = defineView({
  name: 'HOG',
  icon: 'M10 2.5v15M5 10h10M7 7l6 6M15.5 4.5l-11 11',
  title: 'Oriented gradients',
  about:
    'Each cell counts the directions of its edges. A stroke lies along an edge, and is as bright as it is strong.',
  openSample: () => openSample('Coffee', photo),
  controls: {
    cellSize: slider('Cell size', [8, 10, 12, 16, 24, 32], 10, ' px'),
    bins: slider('Bins', steps(2, 18), 9),
    variant: choice('Variant', ['opencv', 'acl']),
    maxSide: maxSideSlider(640, 800),
    signed: toggle('Signed gradients', false),
  },
  code: (shape) => [
    ...declareOptions(optionsFor(shape)),
    'const { descriptor, cells } = await vision.hog(source, options);',
  ],
  start:
    (shape, { vision }) =>
    async (frame) => {
      const result = await vision.hog(frame, optionsFor(shape));
      const cellSide =
        shape.cellSize * Math.max(1, frame.width / shape.maxSide, frame.height / shape.maxSide);
      return {
        summary: counted(result.descriptor.length, 'value'),
        detail: `${result.cellsX}×${result.cellsY} cells, in ${result.blocksX}×${result.blocksY} blocks`,
        scene: marked(frame, (pen) => drawGlyphs(pen, result, shape, cellSide), 0.78),
      };
    },
});

function optionsFor({ cellSize, ...rest }: Shape): HogOptions {
  return { cellSize, blockSize: 2 * cellSize, blockStride: cellSize, ...rest, cells: true };
}

function drawGlyphs(
  pen: Pen,
  result: HogDescriptor,
  { bins, variant, signed }: Shape,
  cellSide: number,
): void {
  const { cells = new Float32Array(), cellsX = 0 } = result;
  // A few very sharp edges must not dim all the others.
  const bright = cells.slice().sort()[Math.floor(0.99 * cells.length)] || 1;
  const paths = Array.from({ length: SHADES }, () => new Path2D());
  const [reach, backReach] = [0.48 * cellSide, signed ? 0 : 0.48 * cellSide];

  cells.forEach((votes, i) => {
    const shade = Math.min(SHADES - 1, Math.floor(SHADES * (votes / bright) ** 0.7));
    if (shade === 0) return;
    const cell = Math.floor(i / bins);
    const [x, y] = [(cell % cellsX) + 0.5, Math.floor(cell / cellsX) + 0.5].map((at) => at * cellSide);
    const gradient = (((i % bins) + (variant === 'acl' ? -0.5 : 0.5)) / bins) * (signed ? 2 : 1) * Math.PI;
    const [alongX, alongY] = [-Math.sin(gradient), Math.cos(gradient)];
    paths[shade].moveTo(x - backReach * alongX, y - backReach * alongY);
    paths[shade].lineTo(x + reach * alongX, y + reach * alongY);
  });

  const width = Math.min(2, cellSide / pen.pixel / 7.5);
  paths.forEach((path, shade) =>
    pen.faded(shade / (SHADES - 1), () =>
      pen.stroke(path, shade === SHADES - 1 ? '#e6fff8' : INKS[0], width),
    ),
  );
}
