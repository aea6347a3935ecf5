import type { Keypoints } from 'ocellus';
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
  icon: 'M3 17V8h9v9M12 8m-2.5 0a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M12 2v1.5M18 8h-1.5M16.2 3.8l-1 1',
  title: 'FAST corners',
  about:
    'Points that stand out from a ring of 16 pixels around them. Wider circles come from coarser levels.',
  openSample: () => openSample('Graffiti', photo),
  controls: {
    threshold: slider('Threshold', steps(1, 100), 60),
    levels: slider('Levels', steps(1, INKS.length), 3),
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
        scene: marked(frame, (pen) => drawCorners(pen, found), 0.4),
      };
    },
});

function drawCorners(pen: Pen, { x, y, level }: Keypoints): void {
  const paths = INKS.map(() => new Path2D());
  const unit = pen.pixel * Math.min(1, 0.3 + pen.context.canvas.clientWidth / 1000);
  level.forEach((at, i) => addCircle(paths[at], [x[i] + 0.5, y[i] + 0.5], (2.5 + 3.5 * at) * unit));
  for (let at = paths.length - 1; at >= 0; at--) pen.stroke(paths[at], INKS[at], (1.5 * unit) / pen.pixel);
}
