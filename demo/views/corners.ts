import type { FastOptions, Keypoints, Size } from 'ocellus';
import photo from 'photos/graf1.png';
import { canvasOfRgba, wordOf } from '../drawing/canvases';
import { addCircle, INKS, wholeOf, type Pen } from '../drawing/pen';
import { marked } from '../drawing/stage';
import { openSample } from '../inputs/stills';
import { maxSideSlider, slider, steps, toggle } from '../page/controls';
import { withOptions } from '../page/listing';
import { counted, formatted } from '../page/wording';
import { defineView, MOST_ROWS } from './view';

// More circles than this take too long to draw, and hide the picture.
const MOST_CIRCLES = 3000;

const THRESHOLDS = steps(1, 100);
const USUAL_THRESHOLD = 10;

export const corners = defineView({
  name: 'Corners',
  icon: 'M6 17.5V6h11.5M2.8 6a3.2 3.2 0 1 0 6.4 0a3.2 3.2 0 1 0-6.4 0',
  title: 'FAST corners',
  about:
    'Points that stand out from a ring of 16 pixels around them. Each level of the pyramid has its own colour.',
  openSample: () => openSample('Graffiti', photo),

  options: {
    threshold: slider('Threshold', THRESHOLDS, USUAL_THRESHOLD),
    levels: slider('Levels', steps(1, INKS.length), 1),
    maxCorners: slider('Most corners', [25, 50, 100, 250, 500, 1000, 2500, 5000, undefined], undefined, {
      last: 'All',
    }),
    maxSide: maxSideSlider(),
    suppress: toggle('Suppress weaker neighbours', true),
  },
  code: ({ options }) => ({
    each: [`const corners = await vision.fast(${withOptions('source', options)});`],
    shows: {
      text: '`Corners: ${corners.count}`',
      marks: [
        'const side = context.lineWidth;',
        'corners.x.forEach((x, i) => context.fillRect(x - side / 2, corners.y[i] - side / 2, side, side));',
      ],
    },
  }),
  start:
    ({ options }, { vision, signal }) =>
    async (frame) => {
      const found = await vision.fast(frame, { ...options, signal });
      const { count, x, y, score, level } = found;
      const draw = count > MOST_CIRCLES ? drawDots : drawCircles;
      return {
        summary: counted(count, 'corner'),
        detail: describe(found, options),
        table: {
          columns: ['x', 'y', 'score', 'level'],
          rows: Array.from(x.subarray(0, MOST_ROWS), (_, i) => [x[i], y[i], score[i], level[i]]),
          total: count,
        },
        scene: marked(frame, (pen) => draw(pen, found, frame), 0.45),
      };
    },
});

/** It advises only what the controls still allow. */
function describe({ count, level: levelOf }: Keypoints, options: FastOptions): string {
  const { threshold = USUAL_THRESHOLD, levels = 1, maxCorners } = options;
  if (count === 0) {
    return threshold === THRESHOLDS[0]
      ? 'This picture is too smooth or too small to have any.'
      : 'Lower the threshold to find fainter ones.';
  }
  if (count === maxCorners) return 'Only the strongest: raise “Most corners” to see the rest.';
  if (levels === 1) {
    return threshold === THRESHOLDS.at(-1)
      ? 'These are the sharpest. Lower the threshold to find more.'
      : 'Raise the threshold to keep only the sharper ones.';
  }
  const counts = new Array<number>(levels).fill(0);
  for (const level of levelOf) counts[level]++;
  return `By level: ${counts.map(formatted).join(' · ')}`;
}

function drawCircles(pen: Pen, { x, y, level }: Keypoints, frame: Size): void {
  // Marks shrink with a small picture, so that they do not hide it.
  const size = Math.min(1, 0.35 + Math.max(frame.width, frame.height) / pen.pixel / 1100);
  const paths = INKS.map(() => new Path2D());
  level.forEach((at, i) => addCircle(paths[at], [x[i] + 0.5, y[i] + 0.5], (1 + 4 * at) * size * pen.pixel));
  for (let at = paths.length - 1; at >= 0; at--)
    pen.stroke(paths[at], INKS[at], (at === 0 ? 2.2 : 1.3) * size);
}

/** Each corner is one pixel of a coarse image, which is quick even for a million. */
function drawDots(pen: Pen, { x, y, level }: Keypoints, frame: Size): void {
  const side = Math.max(1, Math.max(frame.width, frame.height) / 400, pen.pixel);
  const [width, height] = [frame.width, frame.height].map((length) => Math.ceil(length / side));
  const colours = INKS.map(wordOf);
  const dots = new Uint32Array(width * height);
  level.forEach((at, i) => (dots[Math.floor(y[i] / side) * width + Math.floor(x[i] / side)] = colours[at]));
  pen.context.imageSmoothingEnabled = false;
  pen.picture(
    canvasOfRgba({ data: new Uint8ClampedArray(dots.buffer), width, height }),
    wholeOf({ width: side * width, height: side * height }),
  );
}
