import type { Keypoints, Size } from 'ocellus';
import photo from 'photos/graf1.png';
import { openSample } from '../inputs/stills';
import { declareOptions } from '../page/code';
import { maxSideSlider, slider, steps, toggle } from '../page/controls';
import { addCircle, INKS, type Pen } from '../page/pen';
import { marked } from '../page/stage';
import { defineView } from './view';
import { counted } from './wording';

export const corners = defineView({
  name: 'Corners',
  icon: 'M6 17.5V6h11.5M2.8 6a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0',
  title: 'FAST corners',
  about: 'Points that stand out from a ring of 16 pixels around them. Circles come from coarser levels.',
  openSample: () => openSample('Graffiti', photo),
  controls: {
    threshold: slider('Threshold', steps(1, 100), 50),
    levels: slider('Levels', steps(1, INKS.length), 2),
    maxCorners: slider('Most corners', [25, 50, 100, 250, 500, 1000, 2500, 5000, 10000], 2500),
    maxSide: maxSideSlider(1024),
    suppress: toggle('Suppress weaker neighbours', true),
  },
  code: (options) => [...declareOptions(options), 'const corners = await vision.fast(source, options);'],
  start:
    (options, { vision }) =>
    async (frame) => {
      const found = await vision.fast(frame, options);
      const perLevel = new Array<number>(options.levels).fill(0);
      for (const level of found.level) perLevel[level]++;
      return {
        summary: counted(found.count, 'corner'),
        detail: `By level: ${perLevel.join(' · ')}`,
        scene: marked(frame, (pen) => drawCorners(pen, found, frame), 0.25),
      };
    },
});

function drawCorners(pen: Pen, { x, y, level }: Keypoints, frame: Size): void {
  // Marks shrink with a small picture, so that they do not hide it.
  const size = Math.min(1, 0.35 + Math.max(frame.width, frame.height) / pen.pixel / 1100);
  const paths = INKS.map(() => new Path2D());
  level.forEach((at, i) => addCircle(paths[at], [x[i] + 0.5, y[i] + 0.5], (1 + 4 * at) * size * pen.pixel));
  for (let at = paths.length - 1; at >= 0; at--)
    pen.stroke(paths[at], INKS[at], (at === 0 ? 2.2 : 1.3) * size);
}
