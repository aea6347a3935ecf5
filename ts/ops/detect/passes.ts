// The images that a detection scans: the working image, and turned or padded copies of it.
import { VisionError } from '../../base/errors';
import type { Size } from '../../base/rectangles';
import { MAX_SIDE } from '../../base/rules';
import type { View } from '../../input/view';
import type { CheckedDefaults } from './model';
import type { Search } from './search';
import { rotation } from './poses';

/** An image of the working image, or of one stretch of a long one. */
export interface Pass extends Size {
  /** How many working pixels one of its own spans. */
  scale: number;
  /** What leans by this many degrees in the working image stands upright in it. */
  angle: number;
  /** Where its centre lies in the working image. */
  centreX: number;
  centreY: number;
  /** Of a stretch: its windows count only if their centres lie from `start` up to `end` along this axis. */
  stretch?: { axis: 'centreX' | 'centreY'; start: number; end: number };
}

/** OpenCV's detectors miss little that leans by half of this. */
const TILT_STEP = 15;
/** `minSide` enlarges no more than this. Beyond it there is nothing but blur. */
const MOST_ZOOM = 3;
/** How far the padded pass reaches beyond each edge, as a share of the shorter side. */
const OVERHANG = 0.2;

/**
 * The box around a turned image grows with the square of its length. So one that is over this many times as long as it
 * is wide is turned in stretches of the second length, which costs less from there on.
 */
const [LONGEST_WHOLE, STRETCH] = [8, 3];
/** A stretch reaches so far beyond its ends, in widths, that a leaning object of a whole width fits at either. */
const STRETCH_OVERLAP = 0.75;

/** `option` is what asks for such an image, if the call itself gave that. */
function sizeWithinLimit(width: number, height: number, option?: string): Size {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  if (Math.max(size.width, size.height) <= MAX_SIDE) return size;
  throw new VisionError(
    'too-large',
    `${option ? `options.${option}` : 'For this source, model'} needs an image of ${size.width}×${size.height}; ` +
      `the limit is ${MAX_SIDE} a side. Pass maxSide.`,
  );
}

/** The view, at the size that the window slides over. */
export function enlargeView(view: View, { maxSide, minSide, enlarge, given }: Search): View {
  const { region, size } = view;
  const longer = Math.max(region.width, region.height);
  const wanted = Math.max(
    enlarge * Math.min(longer, maxSide),
    Math.min(minSide, maxSide, MOST_ZOOM * longer),
  );
  const zoom = Math.round(wanted) / Math.max(size.width, size.height);
  return zoom > 1
    ? {
        ...view,
        size: sizeWithinLimit(
          zoom * size.width,
          zoom * size.height,
          given.find((name) => name === 'enlarge'),
        ),
      }
    : view;
}

type Area = Omit<Pass, 'scale' | 'angle'>;

/** The working image, whole or in stretches. `windowSide` is in its pixels. */
function areasOf({ width, height }: Size, windowSide: number): Area[] {
  const whole = { width, height, centreX: width / 2, centreY: height / 2 };
  const [length, breadth] = [Math.max(width, height), Math.max(Math.min(width, height), windowSide)];
  if (length <= LONGEST_WHOLE * breadth) return [whole];
  const [side, axis] = width > height ? (['width', 'centreX'] as const) : (['height', 'centreY'] as const);
  const count = Math.round(length / (STRETCH * breadth));
  return Array.from({ length: count }, (_, i) => {
    const [start, end] = [i, i + 1].map((edge) => Math.round((edge * length) / count));
    const overlap = Math.round(STRETCH_OVERLAP * breadth);
    const [first, last] = [Math.max(0, start - overlap), Math.min(length, end + overlap)];
    return { ...whole, [side]: last - first, [axis]: (first + last) / 2, stretch: { axis, start, end } };
  });
}

/** The first is the working image itself. */
export function planPasses(
  { width, height }: Size,
  window: Size,
  { tilt, leastTilted, given }: Search,
  { closeUp, tiltStep = TILT_STEP }: CheckedDefaults = {},
): Pass[] {
  const shorter = Math.min(width, height);
  const windowSide = Math.max(window.width, window.height);
  /** Those of the image with so much padding, whose window is at least this share of the shorter side. */
  const passesAt = (angle: number, padding: number, share: number, option?: string): Pass[] => {
    const scale = Math.max(1, (share * shorter) / windowSide);
    const [cos, sin] = rotation(Math.abs(angle));
    return areasOf({ width, height }, scale * windowSide).map((area) => {
      const across = area.width * cos + area.height * sin + padding;
      const down = area.width * sin + area.height * cos + padding;
      return { ...area, ...sizeWithinLimit(across / scale, down / scale, option), scale, angle };
    });
  };

  const passes: Pass[] = [{ width, height, scale: 1, angle: 0, centreX: width / 2, centreY: height / 2 }];
  // Each pass covers an equal part of the angles from −tilt to tilt.
  const turns = Math.ceil(tilt / tiltStep - 0.5);
  const option = given.find((name) => name === 'tilt');
  for (let turn = 1; turn <= turns; turn++) {
    const angle = (tilt * turn) / (turns + 0.5);
    passes.push(...passesAt(angle, 0, leastTilted, option), ...passesAt(-angle, 0, leastTilted, option));
  }
  // The window of an object that fills the picture, or is cut by its edge, does not fit inside it.
  if (closeUp) passes.push(...passesAt(0, 2 * OVERHANG * shorter, 2 * closeUp));
  return passes;
}
