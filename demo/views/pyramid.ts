import type { GrayImage, Rect, Size } from 'ocellus';
import photo from 'photos/chelsea.png';
import { openSample } from '../inputs/stills';
import { declareOptions } from '../page/code';
import { choice, maxSideSlider, slider, steps, toggle } from '../page/controls';
import { canvasOfGray } from '../page/pen';
import type { Scene } from '../page/stage';
import { defineView } from './view';
import { counted } from './wording';

interface Packing extends Size {
  places: Rect[];
}

export const pyramid = defineView({
  name: 'Pyramid',
  icon: 'M2.5 16.5h15M5 12.2h10M7.2 7.8h5.6M9.2 3.5h1.6',
  title: 'Gaussian pyramid',
  about: 'Each level is the one before, blurred and shrunk, as OpenCV or Arm Compute Library defines it.',
  openSample: () => openSample('Cat', photo),
  controls: {
    levels: slider('Levels', steps(1, 8), 5),
    variant: choice('Variant', ['opencv', 'acl-half', 'acl-orb']),
    border: choice('Border', ['reflect', 'replicate', 'constant']),
    maxSide: maxSideSlider(1024),
    enlarge: toggle('Show all at one size', false),
  },
  code: ({ levels, variant, border, maxSide }) => [
    ...declareOptions({ levels, variant, border, maxSide }),
    'const levels = await vision.pyramid(source, options);',
  ],
  start:
    ({ enlarge, ...options }, { vision }) =>
    async (frame) => {
      const levels = await vision.pyramid(frame, options);
      return {
        summary: counted(levels.length, 'level'),
        detail: levels.map(sizeOf).join(' · '),
        scene: (aspect) => arrange(levels, enlarge, aspect),
      };
    },
});

function sizeOf({ width, height }: Size): string {
  return `${width}×${height}`;
}

function arrange(levels: GrayImage[], enlarge: boolean, aspect: number): ReturnType<Scene> {
  const [base] = levels;
  const sizes = enlarge ? levels.map(() => base) : levels;
  const gap = Math.max(base.width, base.height) / 80;
  // The packing that can be shown largest wins, and among equals the more compact.
  const extent = ({ width, height }: Size): number =>
    Math.max(width / aspect, height) + (width + height) / 100;
  const [{ width, height, places }] = steps(1.1, 4.1, 0.1)
    .flatMap((count) => [
      packInColumns(sizes, count * base.height, gap),
      packInRows(sizes, count * base.width, gap),
    ])
    .sort((a, b) => extent(a) - extent(b));
  return {
    width,
    height,
    draw: (pen) =>
      places.forEach((place, i) => {
        pen.context.imageSmoothingEnabled = i === 0 || !enlarge;
        pen.picture(canvasOfGray(levels[i]), place);
        pen.tag(sizeOf(levels[i]), [place.x, place.y], { room: place.width * 0.7 });
      }),
  };
}

function packInRows(sizes: Size[], rowWidth: number, gap: number): Packing {
  const turn = ({ width, height }: Size): Size => ({ width: height, height: width });
  const columns = packInColumns(sizes.map(turn), rowWidth, gap);
  return {
    ...turn(columns),
    places: columns.places.map((place) => ({ ...turn(place), x: place.y, y: place.x })),
  };
}

function packInColumns(sizes: Size[], columnHeight: number, gap: number): Packing {
  const packed: Packing = { width: 0, height: 0, places: [] };
  let [x, y] = [gap, gap];
  for (const { width, height } of sizes) {
    if (y > gap && y + height > columnHeight) [x, y] = [packed.width, gap];
    packed.places.push({ x, y, width, height });
    y += height + gap;
    packed.width = Math.max(packed.width, x + width + gap);
    packed.height = Math.max(packed.height, y);
  }
  return packed;
}
