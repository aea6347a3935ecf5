// Compares a luma plane with the browser's drawing of the same frame. WebKit calls buffers I420 that are not, gives
// black for those that it cannot copy, misreports their range, and keeps their rotation to itself.
import { clamp } from '../base/numbers';
import type { Pixels } from '../base/pixels';
import { square } from '../base/rectangles';
import { displayedPart, type Orientation, type TurnedFrame } from './plane';

/** How a plane becomes the displayed grey. */
export interface LumaLayout extends Orientation {
  isLimitedRange: boolean;
}

/** Pictures are compared at the centres of the cells of this grid. */
export const GRID = { x: 0, y: 0, .../* @__PURE__ */ square(24) };

// A misfit is a mean difference, in levels of grey.
const LIMITS = {
  /** Colour management may shift a drawing's mid-tones by this much. */
  misfit: 12,
  /** As a share of the picture's own mean deviation, so that nothing matches a plain picture. */
  misfitShare: 0.5,
  /** A picture tells the two ranges apart if their greys differ by this misfit. Mid-grey is alike in both. */
  rangeContrast: 2,
  /** It tells the orientation if that has at most this share of the misfit of any other. */
  lead: 0.6,
  /** The same for a thumbnail, which fits less well since the browser may have smoothed it. */
  thumbnailLead: 0.8,
};

const ORIENTATIONS = [false, true].flatMap((flip) =>
  [0, 90, 180, 270].map((rotation) => ({ rotation, flip })),
);

type Samples = number[];

/** The layout with which the plane matches the drawing. Nothing if none does, or if this picture cannot tell which. */
export function provenLayout(plane: Pixels, drawing: Pixels, frame: TurnedFrame): LumaLayout | undefined {
  const shown = lumaOf(drawing, frame);
  const orientations =
    frame.rotation === undefined ? ORIENTATIONS : [{ rotation: frame.rotation, flip: frame.flip }];
  const [best, ...others] = orientations
    .map((orientation) => {
      const full = samplesOf(plane, orientation);
      const limited = stretched(full);
      const [asFull, asLimited] = [misfitOf(full, shown), misfitOf(limited, shown)];
      return {
        layout: { ...orientation, isLimitedRange: asLimited < asFull },
        misfit: Math.min(asFull, asLimited),
        rangeContrast: misfitOf(full, limited),
      };
    })
    .sort((a, b) => a.misfit - b.misfit);
  const mean = shown.reduce((sum, level) => sum + level) / shown.length;
  const deviation = misfitOf(
    shown,
    shown.map(() => mean),
  );
  const matches = best.misfit < Math.min(LIMITS.misfit, LIMITS.misfitShare * deviation) && !isPlain(plane);
  const tells =
    best.rangeContrast >= LIMITS.rangeContrast &&
    others.every(({ misfit }) => best.misfit < LIMITS.lead * misfit);
  return matches && tells ? best.layout : undefined;
}

/** Whether a drawing of the size of `GRID` shows clearly that the plane still has this layout's orientation. */
export function isTurnedAs(layout: LumaLayout, plane: Pixels, thumbnail: Pixels, frame: VideoFrame): boolean {
  const shown = lumaOf(thumbnail, frame);
  const misfitAt = (orientation: Orientation): number => {
    const samples = samplesOf(plane, orientation);
    return misfitOf(layout.isLimitedRange ? stretched(samples) : samples, shown);
  };
  const misfit = misfitAt(layout);
  return ORIENTATIONS.every(
    (other) =>
      (other.rotation === layout.rotation && other.flip === layout.flip) ||
      misfit < LIMITS.thumbnailLead * misfitAt(other),
  );
}

/** Whether its first channel has one level all over the grid, as the buffer has that WebKit gives in place of a frame's. */
export function isPlain({ data, width, height, channels, stride }: Pixels): boolean {
  for (let row = 0.5; row < GRID.height; row++) {
    const start = Math.floor((row * height) / GRID.height) * stride;
    for (let column = 0.5; column < GRID.width; column++)
      if (data[start + channels * Math.floor((column * width) / GRID.width)] !== data[0]) return false;
  }
  return true;
}

function samplesOf(pixels: Pixels, orientation: Orientation = {}): Samples {
  return Array.from(displayedPart(pixels, orientation, GRID, GRID).data);
}

/** By the weights with which the frame was encoded, so that strong colours are no misfit. */
function lumaOf(drawing: Pixels, { colorSpace }: VideoFrame): Samples {
  const [ofRed, ofBlue] = colorSpace.matrix === 'bt709' ? [0.2126, 0.0722] : [0.299, 0.114];
  const [red, green, blue] = [0, 1, 2].map((first) =>
    samplesOf({ ...drawing, data: drawing.data.subarray(first) }),
  );
  return green.map((level, i) => level + ofRed * (red[i] - level) + ofBlue * (blue[i] - level));
}

function stretched(samples: Samples): Samples {
  return samples.map((level) => clamp(((level - 16) * 255) / 219, 0, 255));
}

function misfitOf(first: Samples, second: Samples): number {
  return first.reduce((sum, level, i) => sum + Math.abs(level - second[i]), 0) / first.length;
}
