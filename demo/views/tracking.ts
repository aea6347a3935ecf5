import type { Size } from 'ocellus';
import target from 'photos/astronaut.png';
import background from 'photos/coffee.png';
import { movingPoster } from '../inputs/moving-poster';
import { openSample } from '../inputs/stills';
import { literal } from '../page/code';
import { maxSideSlider, toggle } from '../page/controls';
import { INKS, polygon, trace, type Pen } from '../page/pen';
import { marked } from '../page/stage';
import { cornersOf, liftOf, project } from './projection';
import { defineView } from './view';
import { listPoints } from './wording';

const FRAME_SHARE = 0.6;

export const tracking = defineView({
  name: 'Tracking',
  icon: 'M2.5 7V2.5H7M13 2.5h4.5V7M17.5 13v4.5H13M7 17.5H2.5V13M7 7.5l6.5-1v7l-6.5-1z',
  title: 'Track a picture',
  about:
    'Finds a flat target, then follows it by optical flow. With the camera, hold up a book and take this frame.',
  async openSample(reference) {
    const { picture } = await openSample('Coffee', background);
    return movingPoster(reference?.picture ?? picture, picture);
  },
  reference: { label: 'Target', frameShare: FRAME_SHARE, openSample: () => openSample('Astronaut', target) },
  controls: { maxSide: maxSideSlider(800, 1280), withBox: toggle('Stand a box on it', true) },
  code: ({ maxSide }) => [
    'const tracker = await vision.createTracker(target);',
    '// For each frame: { matrix, corners, inlierCount }, or null.',
    `const sighting = await tracker.update(source, ${literal({ maxSide })});`,
  ],
  async start({ maxSide, withBox }, { vision, reference, signal }) {
    const tracker = await vision.createTracker(reference, { signal });
    if (signal.aborted) await tracker.dispose();
    signal.addEventListener('abort', () => void tracker.dispose());

    return async (frame) => {
      const sighting = await tracker.update(frame, { maxSide });
      if (!sighting) {
        return {
          summary: 'Target not in sight',
          detail: 'Show it, or fill the dashed box with something flat and take this frame.',
          scene: marked(frame, (pen) => drawViewfinder(pen, frame)),
        };
      }
      const { matrix, inlierCount } = sighting;
      const outline = cornersOf(reference).map((corner) => project(matrix, corner));
      return {
        summary: `Following ${inlierCount} patches`,
        detail: `Corners at ${listPoints(outline)}`,
        scene: marked(frame, (pen) => {
          pen.outline(polygon(outline), INKS[0], 3);
          if (withBox) drawBox(pen, matrix, reference, frame);
        }),
      };
    };
  },
});

function drawViewfinder(pen: Pen, frame: Size): void {
  const [width, height] = [FRAME_SHARE * frame.width, FRAME_SHARE * frame.height];
  pen.context.setLineDash([8 * pen.pixel, 8 * pen.pixel]);
  pen.box({ x: (frame.width - width) / 2, y: (frame.height - height) / 2, width, height }, '#fff', 1.5);
}

function drawBox(pen: Pen, matrix: number[], target: Size, frame: Size): void {
  const lift = liftOf(matrix, frame, 0.3 * Math.min(target.width, target.height));
  const corners = cornersOf(target);
  const lid = polygon(corners.map((corner) => project(matrix, corner, lift)));
  const posts = new Path2D();
  for (const corner of corners) trace([project(matrix, corner), project(matrix, corner, lift)], posts);
  pen.outline(posts, INKS[0], 2);
  pen.outline(lid, INKS[1], 2);
}
