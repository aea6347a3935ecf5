// A video's stored plane as it is displayed: turned, mirrored, and stretched where its pixels are not square.
import { clamp } from '../base/numbers';
import { crop, type Pixels } from '../base/pixels';
import type { Rect, Size } from '../base/rectangles';

export interface Orientation {
  /** Degrees clockwise: 0, 90, 180 or 270. */
  rotation?: number;
  /** Whether left and right are swapped, after the rotation. */
  flip?: boolean;
}

/** Not every browser has these fields. */
export type TurnedFrame = VideoFrame & Orientation;

/** For each displayed pixel along one axis: the offset of a stored one, and the share of the next out of 256. */
interface AxisTaps {
  offsets: Int32Array;
  weights: Int32Array;
  /** Bytes to the next stored pixel. */
  step: number;
}

/** `part` of the plane when it is shown at the size `displayed`. Stretching is bilinear. Colour gives its first channel. */
export function displayedPart(
  plane: Pixels,
  { rotation = 0, flip = false }: Orientation,
  displayed: Size,
  part: Rect,
): Pixels {
  const isSideways = rotation % 180 !== 0;
  const storedAxes = [
    { length: plane.width, step: plane.channels },
    { length: plane.height, step: plane.stride },
  ];
  const [across, down] = isSideways ? storedAxes.reverse() : storedAxes;
  const isStretched = across.length !== displayed.width || down.length !== displayed.height;
  if (rotation === 0 && !flip && !isStretched && plane.channels === 1) return crop(plane, part);

  const { width, height } = part;
  const columns = tapsOf(
    across,
    (rotation === 90 || rotation === 180) !== flip,
    displayed.width,
    part.x,
    width,
  );
  const rows = tapsOf(down, rotation >= 180, displayed.height, part.y, height);
  const data = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const row = data.subarray(y * width, (y + 1) * width);
    if (isStretched) blendRow(plane.data, columns, rows, y, row);
    else copyRow(plane.data, columns.offsets, rows.offsets[y], row);
  }
  return { data, width, height, channels: 1, stride: width };
}

function tapsOf(
  { length, step }: { length: number; step: number },
  isReversed: boolean,
  displayedLength: number,
  first: number,
  count: number,
): AxisTaps {
  const positions = new Int32Array(count).map((_, i) => {
    const position = ((first + i + 0.5) * length) / displayedLength - 0.5;
    return Math.round(256 * clamp(isReversed ? length - 1 - position : position, 0, length - 1));
  });
  return { offsets: positions.map((at) => (at >> 8) * step), weights: positions.map((at) => at & 255), step };
}

function copyRow(stored: Uint8Array, offsets: Int32Array, start: number, row: Uint8Array): void {
  for (let x = 0; x < row.length; x++) row[x] = stored[start + offsets[x]];
}

function blendRow(
  stored: Uint8Array,
  { offsets, weights, step }: AxisTaps,
  rows: AxisTaps,
  y: number,
  row: Uint8Array,
): void {
  const down = rows.weights[y];
  // A neighbour of no weight may lie outside the plane, and is not read.
  const upper = rows.offsets[y];
  const lower = down ? upper + rows.step : upper;
  for (let x = 0; x < row.length; x++) {
    const left = offsets[x];
    const right = weights[x] ? left + step : left;
    const first = stored[upper + left] * (256 - down) + stored[lower + left] * down;
    const second = stored[upper + right] * (256 - down) + stored[lower + right] * down;
    row[x] = (first * (256 - weights[x]) + second * weights[x] + 32768) >> 16;
  }
}
