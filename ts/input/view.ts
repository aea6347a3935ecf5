// How `region` and `maxSide` turn a source into the image that is worked on, and the way back.
import { VisionError } from '../base/errors';
import { clip, halfSize, type Rect, type Size } from '../base/rectangles';

export interface ViewOptions {
  region?: Rect;
  maxSide?: number;
}

export interface View {
  source: Size;
  /** The part of the source that is read. */
  region: Rect;
  /** The region is halved this often, which gives `halved`, and then resized to `size`. */
  halvings: number;
  halved: Size;
  size: Size;
}

export function planView(source: Size, options: ViewOptions, name: string): View {
  const { width, height } = source;
  const region = options.region ? clip(options.region, source) : { x: 0, y: 0, width, height };
  if (region.width === 0 || region.height === 0) {
    throw new VisionError(
      'invalid-argument',
      `options.region must overlap ${name}, which is ${width}×${height}.`,
    );
  }

  const { maxSide = Infinity } = options;
  let halved: Size = { width: region.width, height: region.height };
  let halvings = 0;
  for (; Math.max(halved.width, halved.height) >= 2 * maxSide; halvings++) halved = halfSize(halved);

  const longer = Math.max(halved.width, halved.height);
  const shrink = (length: number): number =>
    longer <= maxSide ? length : Math.max(1, Math.round((length * maxSide) / longer));
  const size = { width: shrink(halved.width), height: shrink(halved.height) };
  return { source: { width, height }, region, halvings, halved, size };
}

/** The largest power of two by which an image can shrink, if its longer side is to keep `leastSide` pixels. */
export function reductionOf({ width, height }: Size, leastSide = Infinity): number {
  let reduction = 1;
  while (Math.max(width, height) >= 2 * reduction * leastSide) reduction *= 2;
  return reduction;
}

/** Along one axis, the centre of working pixel `p` lies at `p * scale + offset` in the source. */
export interface AxisMap {
  scale: number;
  offset: number;
}

export function mapToSource({ region, halvings, halved, size }: View): { x: AxisMap; y: AxisMap } {
  // Halving keeps pixel 0 where it is; resizing keeps the image's outer edge where it is.
  const step = 2 ** halvings;
  const axis = (start: number, ratio: number): AxisMap => ({
    scale: ratio * step,
    offset: start + ((ratio - 1) / 2) * step,
  });
  return { x: axis(region.x, halved.width / size.width), y: axis(region.y, halved.height / size.height) };
}
