import type { PointList, Rect } from 'ocellus';
import firstPhoto from 'photos/graf1.png';
import secondPhoto from 'photos/graf3.png';
import { canvasOfRgba } from '../drawing/canvases';
import { overlapOf } from '../drawing/overlap';
import { contain, gapFor } from '../drawing/packing';
import { INKS, pointsOf, polygon, wholeOf, type Pen } from '../drawing/pen';
import type { Layout } from '../drawing/stage';
import type { Input, Picture } from '../inputs/input';
import { openSample } from '../inputs/stills';
import { choice, slider, steps } from '../page/controls';
import { withOptions } from '../page/listing';
import { percent } from '../page/wording';
import { defineJob, type Outcome } from './view';

/** The first photo as it lies on the second, and the outline of what they share, in the pixels of each. */
interface Overlay {
  picture: Picture;
  opacity: number;
  inFirst: PointList;
  inSecond: PointList;
}

export const alignment = defineJob({
  name: 'Alignment',
  icon: 'M2.5 3.5h10v10h-10zM8 8.5l9.5-2v10.5l-9.5-1z',
  title: 'Align two photos',
  about:
    'Lays the first photo over the second, at any size, turn and tilt. They must show the same flat thing, or be taken from the same spot. You can drop both at once.',
  card: { uses: 'Read a form, or stitch a panorama.', call: 'vision.align(photo, reference)' },
  openSample: () => openSample('Graffiti, from the side', secondPhoto),
  sourceLabel: 'Second photo',
  references: {
    label: 'First photo',
    most: 1,
    frameShare: 1,
    openSamples: async () => [await openSample('Graffiti', firstPhoto)],
  },
  looks: { opacity: slider('Overlay', steps(0, 100, 10), 100, { unit: '%' }) },
  options: { model: choice('Transform', ['homography', 'affine', 'similarity']) },
  code: ({ options }) => ({
    picker: { label: 'First photo', names: '[firstFile]' },
    setup: ['const first = await read(firstFile);'],
    each: [
      `const alignment = await vision.align(${withOptions('first, source', options)});`,
      "const dimmed = await vision.read(Ocellus.combine(source, 2, 'divide'));",
      'const overlay = alignment ? await vision.warp(first, alignment.matrix, { onto: dimmed }) : dimmed;',
    ],
    shows: {
      text: "alignment ? 'Aligned: the first over the second, and then each alone' : 'No alignment'",
      image: 'overlay',
      marks: ['draw(first, 1);', 'draw(source, 2);'],
    },
  }),
  start:
    ({ looks, options }, { vision, input, references: [reference], signal }) =>
    async (second) => {
      const first = reference.picture;
      const found = await vision.align(first, second, { ...options, signal });
      if (!found) {
        const words = explainMismatch(reference, input, options.model !== undefined);
        return { ...words, scene: (aspect) => arrange(first, second, undefined, aspect) };
      }
      const { matrix, confidence } = found;
      const { width, height } = second;
      const picture = canvasOfRgba(await vision.warp(first, matrix, { width, height, signal }));
      const inFirst = overlapOf(matrix, first, second);
      const inSecond = Ocellus.transformPoints(matrix, inFirst);
      const overlay = (): Overlay => ({ picture, opacity: looks().opacity / 100, inFirst, inSecond });
      return {
        summary: 'Aligned',
        detail: `The chance that this is right is ${percent(confidence)}.`,
        table: {
          columns: ['first x', 'first y', 'second x', 'second y'],
          rows: Array.from(inFirst.x, (x, i) =>
            [x, inFirst.y[i], inSecond.x[i], inSecond.y[i]].map((at) => Math.round(at + 0.5)),
          ),
        },
        scene: (aspect) => arrange(first, second, overlay(), aspect),
      };
    },
});

function explainMismatch(
  first: Input,
  second: Input,
  isRestricted: boolean,
): Pick<Outcome, 'summary' | 'detail'> {
  if (first.kind !== 'sample' && second.kind === 'sample') {
    return {
      summary: 'Now choose the second photo',
      detail: 'Pick or drop another photo of the same thing.',
    };
  }
  if (first.kind === 'sample' && second.kind !== 'sample') {
    const detail = second.motion
      ? 'Press “This frame”, or pick a photo.'
      : 'Pick or drop another photo of the same thing.';
    return { summary: 'Now choose the first photo', detail };
  }
  return {
    summary: 'No alignment',
    detail: isRestricted
      ? 'They may differ by more than this transform allows. Try homography.'
      : 'They must show the same flat thing, or be taken from the same spot.',
  };
}

/** The overlay at full size, with the two photos at half size: beside it if there is room, else above. */
function arrange(first: Picture, second: Picture, overlay: Overlay | undefined, aspect: number): Layout {
  const { width, height } = second;
  const gap = gapFor(second);
  const half = { width: (width - gap) / 2, height: (height - gap) / 2 };
  const [right, below] = [half.width + gap, half.height + gap];
  const isWide = aspect > width / height;
  const secondRoom = { ...half, ...(isWide ? { x: 0, y: below } : { x: right, y: 0 }) };
  const overlayRoom = { width, height, ...(isWide ? { x: right, y: 0 } : { x: 0, y: below }) };
  return {
    width: overlayRoom.x + width,
    height: overlayRoom.y + height,
    draw(pen) {
      drawPhoto(pen, 'First', first, wholeOf(half), overlay?.inFirst);
      drawPhoto(pen, 'Second', second, secondRoom, overlay?.inSecond);
      pen.within(overlayRoom, second, (inner) => {
        inner.picture(second, wholeOf(second), overlay ? 0.5 * overlay.opacity : 0.7);
        if (!overlay) return;
        inner.faded(overlay.opacity, () => inner.picture(overlay.picture));
        inner.outline(polygon(pointsOf(overlay.inSecond)), INKS[0]);
        inner.tag('First over second', [0, 0]);
      });
    },
  };
}

function drawPhoto(pen: Pen, name: string, photo: Picture, room: Rect, shared?: PointList): void {
  pen.within(contain(photo, room), photo, (inner) => {
    inner.picture(photo);
    if (shared) inner.outline(polygon(pointsOf(shared)), INKS[0], 1.5);
    inner.tag(name, [0, 0]);
  });
}
