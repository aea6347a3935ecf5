// The photo or captured frame that is being scanned, and what the visitor has done to it.
import type { LensOptions, Page, Size, Source } from 'ocellus';
import { pointsOf, type Point } from '../../drawing/pen';
import type { Input } from '../../inputs/input';

/** Corners that nearly fold the page would make it more than this many times as large as its photo. */
const MOST_GROWTH = 4;

export interface Shot {
  /** With all its detail. Pages are in its pixels. */
  photo: Source;
  size: Size;
  /** Which frame of a moving input it is. */
  time?: number;
  found: Page | null;
  /** What was known of the camera when the page was found. Moved corners keep it. */
  lens: LensOptions;
  /** What is scanned. `null` is the whole photo. */
  page: Page | null;
  /** In clockwise quarter turns, from 0 to 3. */
  turn: number;
}

const shots = new WeakMap<Input, Shot>();

export function originalOf({ file, fullFrame, picture, fullSize }: Input): Pick<Shot, 'photo' | 'size'> {
  const { width, height } = fullFrame ?? (file && fullSize) ?? picture;
  return { photo: fullFrame ?? file ?? picture, size: { width, height } };
}

/** That of the input's present picture, if it has been taken. */
export function shotOf(input: Input): Shot | undefined {
  const shot = shots.get(input);
  return shot?.time === input.motion?.time ? shot : undefined;
}

export function takeShot(input: Input, found: Page | null): Shot {
  const { photo, size } = originalOf(input);
  const lens = found?.fov ? { fov: found.fov } : {};
  const shot = { photo, size, time: input.motion?.time, found, lens, page: found, turn: 0 };
  shots.set(input, shot);
  return shot;
}

/** Clockwise from the top left. */
export function cornersOf({ page, size: { width, height } }: Shot): Point[] {
  if (page) return pointsOf(page.corners);
  return [
    [0, 0],
    [width, 0],
    [width, height],
    [0, height],
  ];
}

/** The page within these points of a canvas, if they make one. Its corners are rounded, so that code can state them. */
export function pageWithin(points: Point[], size: Size, lens?: LensOptions): Page | undefined {
  const rounded = (at: number): number => Math.round(10 * (at - 0.5)) / 10;
  const corners = points.map(([x, y]) => ({ x: rounded(x), y: rounded(y) }));
  try {
    const page = Ocellus.pageFrom(corners, size, lens);
    return page.width * page.height <= MOST_GROWTH * size.width * size.height ? page : undefined;
  } catch {
    // They are not in order round a convex shape.
    return undefined;
  }
}
