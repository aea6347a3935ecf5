import type { GrayImage } from 'ocellus';
import photo from 'photos/chelsea.png';
import { canvasOfGray } from '../drawing/canvases';
import { pack } from '../drawing/packing';
import type { Layout } from '../drawing/stage';
import { openSample } from '../inputs/stills';
import { choice, following, maxSideSlider, slider, steps, toggle } from '../page/controls';
import { withOptions } from '../page/listing';
import { counted, dimensions } from '../page/wording';
import { defineView } from './view';

const variant = choice('Variant', ['opencv', 'acl-half', 'acl-orb']);

export const pyramid = defineView({
  name: 'Pyramid',
  icon: 'M2.5 16.5h15M5 12.2h10M7.2 7.8h5.6M9.2 3.5h1.6',
  title: 'Gaussian pyramid',
  about: 'Each level is the one before, blurred and shrunk, as OpenCV or Arm Compute Library defines it.',
  openSample: () => openSample('Cat', photo),
  looks: { atOneSize: toggle('Show all at one size', false) },
  options: {
    levels: slider('Levels', steps(1, 8), 4),
    variant,
    border: following(
      choice('Border', ['reflect', 'replicate', 'constant']),
      () => (variant.value() === 'opencv' ? 'reflect' : 'replicate'),
      variant,
    ),
    maxSide: maxSideSlider(),
  },
  code: ({ options }) => ({
    each: [
      `const levels = await vision.pyramid(${withOptions('source', options)});`,
      'const pictures = await Promise.all(levels.map((level) => vision.read(level)));',
    ],
    shows: {
      text: "levels.map(({ width, height }) => `${width}×${height}`).join(' · ')",
      image: 'pictures[0]',
      marks: ['pictures.slice(1).forEach((picture, i) => draw(picture, i + 1));'],
    },
  }),
  start:
    ({ looks, options }, { vision, signal }) =>
    async (frame) => {
      const levels = await vision.pyramid(frame, { ...options, signal });
      return {
        summary: counted(levels.length, 'level'),
        detail: levels.map(dimensions).join(' · '),
        table: {
          columns: ['level', 'width', 'height'],
          rows: levels.map(({ width, height }, i) => [i, width, height]),
        },
        scene: (aspect) => arrange(levels, looks().atOneSize, aspect),
      };
    },
});

function arrange(levels: GrayImage[], atOneSize: boolean, aspect: number): Layout {
  const { width, height, places } = pack(atOneSize ? levels.map(() => levels[0]) : levels, aspect);
  return {
    width,
    height,
    draw: (pen) =>
      places.forEach((place, i) => {
        pen.context.imageSmoothingEnabled = i === 0 || !atOneSize;
        pen.picture(canvasOfGray(levels[i]), place);
        pen.tag(dimensions(levels[i]), [place.x, place.y], { room: place.width * 0.7 });
      }),
  };
}
