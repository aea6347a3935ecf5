import type { Page, Rect, Size, Source, Vision } from 'ocellus';
import { canvasOfRgba } from '../drawing/canvases';
import { contain, gapFor } from '../drawing/packing';
import { addCircle, INKS, pointsOf, polygon, wholeOf, type Pen } from '../drawing/pen';
import type { Layout } from '../drawing/stage';
import type { Picture } from '../inputs/input';
import { choice } from '../page/controls';
import { fileOf } from '../page/files';
import { dimensions } from '../page/wording';
import { leafletOnDesk } from '../samples/leaflet';
import { defineJob } from './view';

const CORNER_NAMES = ['top left', 'top right', 'bottom right', 'bottom left'];

// In a video the room for the flat page has this size, so that the layout holds still while pages come and go.
const A4 = { width: 210, height: 297 };

interface Scan {
  page: Page;
  flat: HTMLCanvasElement;
}

export const scanner = defineJob({
  name: 'Scanner',
  icon: 'M5 2.5h7l3.5 3.5v11.5H5zM12 2.5V6h3.5M7.8 10h5M7.8 13.5h5',
  title: 'Scan a page',
  about:
    'Outlines a sheet, card or receipt, and flattens it to its true proportions. Its shadows are taken out, and you can download the scan.',
  // Scanning every frame would slow the other cards down.
  card: { uses: 'Turn a photo of a page into a flat scan.', call: 'vision.scan(photo)', isStill: true },
  openSample: async () => leafletOnDesk(),
  hasDownload: true,
  choices: { mode: choice('Scan in', ['Colour', 'Black and white']) },

  code: ({ mode }) => ({
    each: [`const flat = await vision.scan(source${mode === 'Colour' ? '' : ", { mode: 'binary' }"});`],
    shows: { image: 'flat' },
  }),
  start({ mode }, { vision, input }) {
    const inColour = mode === 'Colour';
    const save = async (shown: Scan): Promise<File> => {
      // What is on screen may come from a shrunken copy, and the file has all the detail.
      const { flat } = (input.file && (await scan(vision, input.file, inColour))) ?? shown;
      return inColour ? fileOf(flat, 'scan.jpg', 'image/jpeg') : fileOf(flat, 'scan.png', 'image/png');
    };
    return async (frame) => {
      const found = await scan(vision, frame, inColour);
      const paper = input.motion || !found ? A4 : found.page;
      const scene = (aspect: number): Layout => arrange(frame, found, paper, aspect);
      if (!found) {
        return {
          summary: 'No page in sight',
          detail: 'Show all four of its sides, on a ground of another shade.',
          scene,
        };
      }
      const { x, y } = found.page.corners;
      const isShrunk = (input.fullSize ?? frame).width > frame.width && input.file;
      return {
        summary: 'Page found',
        detail: isShrunk
          ? 'The download has all the detail of your photo.'
          : `The scan has ${dimensions(found.page)} pixels.`,
        table: {
          columns: ['corner', 'x', 'y'],
          rows: CORNER_NAMES.map((name, i) => [name, Math.round(x[i]), Math.round(y[i])]),
        },
        scene,
        download: () => save(found),
      };
    };
  },
});

async function scan(vision: Vision, source: Source, inColour: boolean): Promise<Scan | undefined> {
  const page = await vision.findPage(source);
  if (!page) return undefined;
  return {
    page,
    flat: canvasOfRgba(await vision.scan(source, { page, mode: inColour ? 'color' : 'binary' })),
  };
}

/** The frame, and the flat page beside it or below it: whichever shows them larger. */
function arrange(frame: Picture, found: Scan | undefined, paper: Size, aspect: number): Layout {
  const { width, height } = frame;
  const gap = gapFor(frame);
  const fitted = contain(paper, wholeOf(frame));
  const beside = { x: width + gap, y: 0, width: fitted.width, height };
  const below = { x: 0, y: height + gap, width, height: fitted.height };
  const extent = (place: Rect): number => Math.max((place.x + place.width) / aspect, place.y + place.height);
  const room = extent(beside) <= extent(below) ? beside : below;
  return {
    width: room.x + room.width,
    height: room.y + room.height,
    draw(pen) {
      pen.within(wholeOf(frame), frame, (inner) => {
        inner.picture(frame);
        if (found) drawOutline(inner, found.page);
      });
      if (found) pen.picture(found.flat, contain(found.flat, room));
      else pen.tag('The flat page appears here', [room.x, room.y], { room: room.width });
    },
  };
}

function drawOutline(pen: Pen, page: Page): void {
  const corners = pointsOf(page.corners);
  const dots = new Path2D();
  for (const corner of corners) addCircle(dots, corner, 4.5 * pen.pixel);
  pen.fill(polygon(corners), INKS[0], 0.14);
  pen.outline(polygon(corners), INKS[0]);
  pen.outline(dots, INKS[0], 2);
  pen.fill(dots, '#fff');
}
