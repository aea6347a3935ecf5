import type { HogOptions } from 'ocellus';
import photo from 'photos/coffee.png';
import { drawGlyphs } from '../drawing/glyphs';
import { marked } from '../drawing/stage';
import { openSample } from '../inputs/stills';
import { choice, maxSideSlider, slider, steps, toggle } from '../page/controls';
import { withOptions } from '../page/listing';
import { counted, dimensions } from '../page/wording';
import { defineView } from './view';

const CELL_SIZE = 8;

export const hog = defineView({
  name: 'HOG',
  icon: 'M10 2.5v15M5 10h10M7 7l6 6M15.5 4.5l-11 11',
  title: 'Oriented gradients',
  about:
    'Each cell counts the directions of its edges. A stroke lies along an edge, and is as bright as it is strong.',
  openSample: () => openSample('Coffee', photo),
  explanations: {
    'invalid-source': 'This picture is too small: it must be two cells wide and two cells high.',
  },

  options: {
    cellSize: slider('Cell size', [CELL_SIZE, 10, 12, 16, 24, 32], CELL_SIZE, { unit: ' px' }),
    bins: slider('Bins', steps(2, 18), 9),
    variant: choice('Variant', ['opencv', 'acl']),
    maxSide: maxSideSlider(),
    signed: toggle('Signed gradients', false),
  },
  code: ({ options }) => ({
    each: [`const { descriptor } = await vision.hog(${withOptions('source', withBlocks(options))});`],
    shows: { text: '`Values: ${descriptor.length}`' },
  }),
  start:
    ({ options }, { vision, signal }) =>
    async (frame) => {
      const result = await vision.hog(frame, { ...withBlocks(options), signal });
      const { descriptor, blocksX, blocksY, blockLength } = result;
      const { cellSize = CELL_SIZE, maxSide = Infinity, variant = 'opencv', signed = false } = options;
      const cellSide = cellSize * Math.max(1, frame.width / maxSide, frame.height / maxSide);
      return {
        summary: counted(descriptor.length, 'value'),
        detail: `${dimensions({ width: blocksX, height: blocksY })} blocks, of four cells each`,
        table: { columns: ['blocksX', 'blocksY', 'blockLength'], rows: [[blocksX, blocksY, blockLength]] },
        scene: marked(frame, (pen) => drawGlyphs(pen, result, { cellSide, variant, signed }), 0.78),
      };
    },
});

/** Whatever a cell's size, a block is two by two of them, and one cell from the next block. */
function withBlocks<Options extends { cellSize?: number }>(options: Options): Options & HogOptions {
  const { cellSize } = options;
  return cellSize ? { ...options, blockSize: 2 * cellSize, blockStride: cellSize } : options;
}
