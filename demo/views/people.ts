import type { Detection } from 'ocellus';
import photo from 'photos/street.png';
import { openSample } from '../inputs/stills';
import { declareOptions } from '../page/code';
import { maxSideSlider, slider, steps } from '../page/controls';
import { INKS, SHADE, type Pen } from '../page/pen';
import { marked } from '../page/stage';
import { defineView } from './view';
import { counted, listBoxes } from './wording';

export const people = defineView({
  name: 'People',
  icon: 'M8.2 4a1.8 1.8 0 1 0 3.6 0a1.8 1.8 0 1 0-3.6 0M5.5 11l2-2.8h5l2 2.8M10 8.2v4.3l-2.5 5M10 12.5l2.5 5',
  title: 'People',
  about:
    'A linear SVM scores the oriented gradients of every window, and two small networks check the best. They know upright people, seen from head to foot.',
  openSample: () => openSample('Street', photo),
  controls: {
    minScore: slider('Least score', steps(0, 10, 0.5), 3),
    scaleFactor: slider('Scale factor', [1.03, 1.05, 1.1, 1.15, 1.2, 1.3], 1.2),
    minNeighbors: slider('Least neighbours', steps(0, 8), 1),
    stride: slider('Stride', [4, 8, 16], 8, ' px'),
    maxSide: maxSideSlider(800, 1280),
  },
  code: (options) => [
    ...declareOptions(options),
    'const people = await vision.detect(source, Ocellus.models.people, options);',
  ],
  start:
    (options, { vision }) =>
    async (frame) => {
      const found = await vision.detect(frame, Ocellus.models.people, options);
      const areRaw = options.minNeighbors === 0;
      return {
        summary: areRaw ? counted(found.length, 'raw window') : counted(found.length, 'person', 'people'),
        detail: listBoxes(found),
        scene: marked(frame, (pen) => {
          pen.spotlight(frame, found);
          drawPeople(pen, found, areRaw);
        }),
      };
    },
});

function drawPeople(pen: Pen, found: Detection[], areRaw: boolean): void {
  for (const box of found) pen.box(box, INKS[0], areRaw ? 1 : 2);
  for (const { x, y, width, score } of areRaw ? [] : found) {
    const corner = Math.max(0, y - 18 * pen.pixel);
    pen.tag(score.toFixed(1), [x - pen.pixel, corner], { ink: SHADE, paper: INKS[0], room: 0.6 * width });
  }
}
