import { WarpTap, WarpTile as HeapTile, type Pointer } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import { compose, invert, scaling, type Matrix } from '../../../base/matrix';
import { copyRows, type RgbaImage } from '../../../base/pixels';
import { clip, tiles, type Rect, type Size } from '../../../base/rectangles';
import { finish, type Steps } from '../../../base/tasks';
import type { Frame } from '../../../input/frame';
import { levelSize, planWarp, type WarpTile } from './plan';

// Halvings are made in bands of about this many pixels, so that the source is never held whole.
const BAND_PIXELS = 2 ** 17;

export interface WarpSettings extends Size {
  /** Drawn behind the result. It has the same size. */
  onto?: Frame;
  feather?: number;
  /** Takes the result, if it fits. */
  into?: RgbaImage;
}

/** `matrix` maps the frame to the output, is not singular, and gives what is to be seen a positive depth. */
export function warpColour(heap: Heap, frame: Frame, matrix: Matrix, settings: WarpSettings): RgbaImage {
  return finish(warpInSteps(heap, frame, matrix, settings));
}

/** The same, in steps. It reads its frames up to the last of them. */
export function* warpInSteps(
  heap: Heap,
  frame: Frame,
  matrix: Matrix,
  settings: WarpSettings,
): Steps<RgbaImage> {
  const { width, height, onto, feather, into } = settings;
  const source = frame.view.region;
  const mark = heap.mark();
  const length = 4 * width * height;
  const { data } = newColourImage(heap, settings);
  heap.bytes.fill(0, data, data + length);
  for (const { level, window, members } of planWarp(source, settings, matrix)) {
    heap.scope(() => {
      const { handle } = loadLevel(heap, frame, level, window);
      for (const tile of members) {
        const out = data + 4 * (tile.y * width + tile.x);
        heap.scope(() => {
          const plan = copyInTile(heap, tile, window, source);
          heap.exports.warp_tile(handle, plan, tile.taps.length, out, 4 * width, tile.width, tile.height);
        });
      }
    });
    yield;
  }
  if (onto || feather) blend(heap, data, edgeDistances(matrix, source, feather), settings);
  const warped = { data: heap.copyOut(Uint8ClampedArray, data, length, into?.data), width, height };
  heap.rewind(mark);
  return warped;
}

function newColourImage(heap: Heap, { width, height }: Size): HeapImage {
  return heap.newImage({ width: 4 * width, height: height + 1 });
}

/** Bands of equal height, in the coordinates of what `area` is a part of. */
function bandsOf(area: Rect): Rect[] {
  const count = Math.ceil(area.height / Math.max(16, BAND_PIXELS / area.width));
  return tiles(area, area.width, Math.ceil(area.height / count)).map((band) => ({
    ...band,
    x: area.x,
    y: area.y + band.y,
  }));
}

/** A part of the frame after `level` halvings, as RGBA. */
function loadLevel(heap: Heap, frame: Frame, level: number, window: Rect): HeapImage {
  const image = newColourImage(heap, window);
  if (level === 0) {
    const pixels = frame.read(window);
    const [count, { channels }] = [window.width * window.height, pixels];
    copyRows(pixels, heap.bytes, image.data + (4 - channels) * count);
    if (channels < 4) heap.exports.warp_expand(image.data, count, channels);
    return image;
  }
  for (const { x, y, width, height } of bandsOf(window)) {
    const under = { x: 2 * x - 1, y: 2 * y - 1, width: 2 * width + 2, height: 2 * height + 2 };
    const finer = clip(under, levelSize(frame.view.region, level - 1));
    const out = image.data + 4 * (y - window.y) * width;
    heap.scope(() => {
      const { handle } = loadLevel(heap, frame, level - 1, finer);
      heap.exports.warp_pyr_down(handle, 2 * x - finer.x, 2 * y - finer.y, out, width, height);
    });
  }
  return image;
}

function copyInTile(heap: Heap, { matrix, level, taps }: WarpTile, { x, y }: Rect, source: Size): Pointer {
  // Dividing by the third coordinate keeps any multiple of the matrix within single precision.
  const m = compose(scaling(256, 256, -256 * x, -256 * y), matrix).map((entry) => entry / matrix[8]);
  const steps = taps.map(([across, down, weight]) => ({
    x: m[0] * across + m[1] * down,
    y: m[3] * across + m[4] * down,
    w: m[6] * across + m[7] * down,
    weight: weight / 256,
  }));
  return heap.copyInStruct(HeapTile, {
    matrix: m,
    left: 256 * (-0.5 - x),
    top: 256 * (-0.5 - y),
    right: 256 * (source.width / 2 ** level - 0.5 - x),
    bottom: 256 * (source.height / 2 ** level - 0.5 - y),
    taps: heap.copyInStruct(WarpTap, ...steps),
  });
}

/**
 * The source's four edges are lines in the output. This gives the a's, then the b's and the c's, for which
 * a x + b y + c is the distance inside each, in feathers.
 */
function edgeDistances(matrix: Matrix, { width, height }: Size, feather = 0): Float32Array {
  const m = invert(matrix);
  const distances = new Float32Array(12).fill(1, 8);
  for (let edge = 0; feather > 0 && edge < 4; edge++) {
    const [row, inward, at] = [edge & 1 ? 3 : 0, edge < 2 ? 1 : -1, [0, 0, width, height][edge] - 0.5];
    const line = [0, 1, 2].map((i) => inward * (m[row + i] - at * m[6 + i]));
    // An edge that lies on the horizon is infinitely far away.
    const unit = Math.max(feather, 1e-3) * (Math.hypot(line[0], line[1]) || Number.MIN_VALUE);
    line.forEach((entry, i) => (distances[4 * i + edge] = entry && entry / unit));
  }
  return distances;
}

/** Fades the pixels at `layer`, and draws `onto` behind them. */
function blend(heap: Heap, layer: Pointer, edges: Float32Array, { width, height, onto }: WarpSettings): void {
  const [lines, clear] = [heap.copyIn(edges), heap.copyIn(new Uint32Array(width))];
  for (const band of bandsOf({ x: 0, y: 0, width, height })) {
    heap.scope(() => {
      const under = onto && loadLevel(heap, onto, 0, band).data;
      for (let row = 0; row < band.height; row++) {
        const y = band.y + row;
        heap.exports.warp_blend(
          layer + 4 * y * width,
          under ? under + 4 * row * width : clear,
          width,
          y,
          lines,
        );
      }
    });
  }
}
