// Where the photo and the flat page go on the stage, and how the page's outline is drawn.
import type { Rect, Size } from 'ocellus';
import { contain } from '../../drawing/packing';
import { addCircle, INKS, polygon, wholeOf, type Pen, type Point } from '../../drawing/pen';
import type { Scene } from '../../drawing/stage';
import type { Picture } from '../../inputs/input';

export const SHOWINGS = ['Both', 'Photo', 'Scan'] as const;
export type Showing = (typeof SHOWINGS)[number];

/** Round and between the two, so that a handle on the photo's edge is whole. It is a share of the stage's height. */
const MARGIN = 0.05;

/** The flat page's room always has this shape, so that the photo holds still while pages come, go and turn. */
const A4_ASPECT = 210 / 297;

/** The least of the stage that the flat page gets. */
const LEAST_SCAN_SHARE = 0.36;

/** On a wider stage the page is never put under the photo, where it would be small. */
const MOST_STACKED_ASPECT = 1.3;

type Rooms = Record<'photo' | 'scan', Rect>;

interface Content {
  picture: Picture;
  /** The size that `mark` takes the picture to have. */
  size: Size;
  mark(pen: Pen): void;
  flat?: HTMLCanvasElement;
  showing(): Showing;
}

export function scanScene({ picture, size, mark, flat, showing }: Content): Scene {
  return (aspect) => ({
    width: aspect,
    height: 1,
    draw(pen) {
      // The stage judges how much smoothing is needed by the scene's scale, which here says nothing.
      pen.context.imageSmoothingQuality = 'medium';
      const rooms = roomsFor(showing(), size, aspect);
      if (rooms.photo) {
        pen.within(contain(size, rooms.photo), size, (inner) => {
          inner.picture(picture, wholeOf(size));
          mark(inner);
        });
      }
      if (rooms.scan && flat) pen.picture(flat, contain(flat, rooms.scan));
      else if (rooms.scan) drawBlankPage(pen, contain({ width: A4_ASPECT, height: 1 }, rooms.scan));
    },
  });
}

function roomsFor(showing: Showing, photo: Size, aspect: number): Partial<Rooms> {
  const inside = { x: MARGIN, y: MARGIN, width: aspect - 2 * MARGIN, height: 1 - 2 * MARGIN };
  if (showing !== 'Both') return showing === 'Photo' ? { photo: inside } : { scan: inside };
  const transposed = ({ x, y, width, height }: Rect): Rect => ({ x: y, y: x, width: height, height: width });
  const beside = sideBySide(inside, photo.width / photo.height, A4_ASPECT);
  const across = sideBySide(transposed(inside), photo.height / photo.width, 1 / A4_ASPECT);
  const stacked = { photo: transposed(across.photo), scan: transposed(across.scan) };
  return contain(photo, stacked.photo).width > contain(photo, beside.photo).width &&
    aspect < MOST_STACKED_ASPECT
    ? stacked
    : beside;
}

/** Where they do not both fit at full height, the page gives way first, since the corners are set on the photo. */
function sideBySide(inside: Rect, photoAspect: number, scanAspect: number): Rooms {
  const width = inside.width - MARGIN;
  const left = Math.max(width - photoAspect * inside.height, LEAST_SCAN_SHARE * width);
  const scanWidth = Math.min(scanAspect * inside.height, left);
  const photoWidth = Math.min(photoAspect * inside.height, width - scanWidth);
  const x = inside.x + (width - photoWidth - scanWidth) / 2;
  return {
    photo: { ...inside, x, width: photoWidth },
    scan: { ...inside, x: x + photoWidth + MARGIN, width: scanWidth },
  };
}

function drawBlankPage(pen: Pen, place: Rect): void {
  pen.context.setLineDash([6 * pen.pixel, 6 * pen.pixel]);
  pen.faded(0.4, () => pen.box(place, '#fff', 1));
}

export function drawOutline(pen: Pen, corners: Point[], ink = INKS[0]): void {
  const dots = new Path2D();
  for (const corner of corners) addCircle(dots, corner, 4 * pen.pixel);
  pen.fill(polygon(corners), ink, 0.12);
  pen.outline(polygon(corners), ink, 2);
  pen.fill(dots, ink);
}
