// The sizes that crop and resize give. Each follows from the size before it, so a chain suits any picture.
import type { Rect, Size } from 'ocellus';

/** How a step's size comes about, as it is worked out and as it is written. */
export interface Sizing {
  value(size: Size): Size | Rect;
  /** The fields of an object, which read the size before from the variable `size`. */
  code: string[];
}

/** What is left within these margins, which are percentages of the width or the height. */
export function trimming(margins: Record<'left' | 'right' | 'top' | 'bottom', number>): Sizing {
  const { left, right, top, bottom } = margins;
  const [across, down] = [100 - left - right, 100 - top - bottom];
  return {
    value: ({ width, height }) => ({
      x: Math.floor((width * left) / 100),
      y: Math.floor((height * top) / 100),
      width: Math.ceil((width * across) / 100),
      height: Math.ceil((height * down) / 100),
    }),
    code: [
      `x: Math.floor(size.width * ${left} / 100), width: Math.ceil(size.width * ${across} / 100),`,
      `y: Math.floor(size.height * ${top} / 100), height: Math.ceil(size.height * ${down} / 100),`,
    ],
  };
}

/** The same shape, with a longer side of so many pixels. */
export function fitting(side: number): Sizing {
  return {
    value: ({ width, height }) => ({
      width: Math.ceil((side * width) / Math.max(width, height)),
      height: Math.ceil((side * height) / Math.max(width, height)),
    }),
    code: ['width', 'height'].map(
      (name) => `${name}: Math.ceil(${side} * size.${name} / Math.max(size.width, size.height)),`,
    ),
  };
}
