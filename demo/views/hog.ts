import type { HogDescriptor, HogOptions } from 'ocellus';
import photo from 'photos/camera.png';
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
  icon: 'M6 3v6M3 6h6M11.8 8.2l4.4-4.4M3.8 11.8l4.4 4.4M11 14h6M12 12l4 4M14 11v6',
  title: 'Oriented gradients',
  about:
    'Each cell counts the directions of its edges. A stroke lies along an edge, and is as bright as it is strong.',
  openSample: () => openSample('Cameraman', photo),
  controls: {
    cellSize: slider('Cell size', [8, 10, 12, 16, 24, 32], 12, ' px'),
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

  const width = Math.min(2, cellSide / pen.pixel / 11);
  paths.forEach((path, shade) =>
    pen.faded(shade / (SHADES - 1), () =>
      pen.stroke(path, shade === SHADES - 1 ? '#e6fff8' : INKS[0], width),
    ),
  );
}
