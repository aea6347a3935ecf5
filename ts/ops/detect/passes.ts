// The images that a detection scans: the working image, and turned or padded copies of it.
import { VisionError } from '../../base/errors';
import type { Size } from '../../base/rectangles';
import { MAX_SIDE } from '../../base/rules';
import type { View } from '../../input/view';
import type { CheckedDefaults } from './model';
import type { Search } from './search';
import { rotation } from './poses';

/** An image whose centre is that of the working image. */
export interface Pass extends Size {
  /** How many working pixels one of its own spans. */
  scale: number;
  /** What leans by this many degrees in the working image stands upright in it. */
  angle: number;
}

/** OpenCV's detectors miss little that leans by half of this. */
const TILT_STEP = 15;
/** `minSide` enlarges no more than this. Beyond it there is nothing but blur. */
const MOST_ZOOM = 3;
/** How far the padded pass reaches beyond each edge, as a share of the shorter side. */
const OVERHANG = 0.2;

function sizeWithinLimit(width: number, height: number, option: string): Size {
  const size = { width: Math.max(1, Math.round(width)), height: Math.max(1, Math.round(height)) };
  if (Math.max(size.width, size.height) <= MAX_SIDE) return size;
  throw new VisionError(
    'too-large',
    `options.${option} needs an image of ${size.width}×${size.height}; the limit is ${MAX_SIDE} a side. Pass maxSide.`,
  );
}

/** The view, at the size that the window slides over. */
export function enlargeView(view: View, { maxSide, minSide, enlarge }: Search): View {
  const { region, size } = view;
  const longer = Math.max(region.width, region.height);
  const wanted = Math.max(
    enlarge * Math.min(longer, maxSide),
    Math.min(minSide, maxSide, MOST_ZOOM * longer),
  );
  const zoom = Math.round(wanted) / Math.max(size.width, size.height);
  return zoom > 1
    ? { ...view, size: sizeWithinLimit(zoom * size.width, zoom * size.height, 'enlarge') }
    : view;
}

/** The first is the working image itself. */
export function planPasses(
  { width, height }: Size,
  window: Size,
  { tilt, leastTilted }: Search,
  { closeUp, tiltStep = TILT_STEP }: CheckedDefaults = {},
): Pass[] {
  const shorter = Math.min(width, height);
  /** A pass that spans so many working pixels, and whose window is this share of the shorter side. */
  const pass = (angle: number, across: number, down: number, share: number): Pass => {
    const scale = Math.max(1, (share * shorter) / Math.max(window.width, window.height));
    return { ...sizeWithinLimit(across / scale, down / scale, 'tilt'), scale, angle };
  };

  const passes: Pass[] = [{ width, height, scale: 1, angle: 0 }];
  // Each pass covers an equal part of the angles from −tilt to tilt.
  const turns = Math.ceil(tilt / tiltStep - 0.5);
  for (let turn = 1; turn <= turns; turn++) {
    const angle = (tilt * turn) / (turns + 0.5);
    const [cos, sin] = rotation(angle);
    const turned = pass(angle, width * cos + height * sin, width * sin + height * cos, leastTilted);
    passes.push(turned, { ...turned, angle: -angle });
  }
  // The window of an object that fills the picture, or is cut by its edge, does not fit inside it.
  const padding = 2 * OVERHANG * shorter;
  if (closeUp) passes.push(pass(0, width + padding, height + padding, 2 * closeUp));
  return passes;
}
