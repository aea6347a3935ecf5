import { WarpTap, WarpTile as HeapTile, type Pointer } from '../../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../../backends/wasm/heap';
import { fitting } from '../../../base/into';
import { compose, invert, scaling, type Matrix } from '../../../base/matrix';
import { copyRows, type RgbaImage } from '../../../base/pixels';
import { clip, tiles, type Rect, type Size } from '../../../base/rectangles';
import { finish, type Steps } from '../../../base/tasks';
import { stabilize, type Frame } from '../../../input/frame';
import { inRowRanges } from '../../image/wasm';
import { levelSize, planWarp, type TileGroup, type WarpTile } from './plan';

// Halvings are made in bands of about this many pixels, so that the source is never held whole.
const BAND_PIXELS = 2 ** 17;
// Work is counted in samples. A warp of the first size needs no pause, and a longer one pauses after the second.
const SHORT_WORK = 2 ** 22;
const STEP_WORK = 2 ** 18;
// Setting up a tap costs as much as this many samples.
const TAP_WORK = 8;

export interface WarpTarget extends Size {
  /** Drawn behind the result. It has the same size. */
  onto?: Frame;
  feather?: number;
  /** Takes the result, if it fits. */
  into?: RgbaImage;
}

/**
 * `matrix` maps the frame to the output, is not singular, and gives what is to be seen a positive depth. Frames that
 * are not stable have been read by the first `yield`.
 */
export function* warpInSteps(
  heap: Heap,
  frame: Frame,
  matrix: Matrix,
  settings: WarpTarget,
): Steps<RgbaImage> {
  const { width, height, onto, feather } = settings;
  const planning = planWarp(frame.view.region, settings, matrix);
  const planned = planning.next();
  const isShort =
    planned.done && totalWork(planned.value) + width * height * (onto || feather ? 1 : 0.5) <= SHORT_WORK;
  // Long work cannot wait to read the caller's pixels. It takes the parts that it will sample, at the size that it
  // needs them, or a copy of all where they are many.
  const under = isShort || !onto ? onto : stabilize(onto);
  const source = planned.done ? frame : stabilize(frame);
  const groups = planned.done ? planned.value : yield* planning;
  const mark = heap.mark();
  const windows =
    isShort || source.stable ? [] : groups.map((group) => finish(loadLevel(heap, source, group)));
  const steps = paint(heap, source, matrix, { ...settings, onto: under }, groups, windows);
  const warped = isShort && !(source.stable && under?.stable !== false) ? finish(steps) : yield* steps;
  heap.rewind(mark);
  return warped;
}

function tapCount({ along, across }: WarpTile): number {
  return along.length * across.length;
}

function workOf(tile: WarpTile): number {
  return (tile.width * tile.height + TAP_WORK) * tapCount(tile);
}

function totalWork(groups: TileGroup[]): number {
  return groups.reduce((all, { members }) => members.reduce((sum, tile) => sum + workOf(tile), all), 0);
}

/** `windows` are the groups' parts of the frame, if they have been loaded already. */
function* paint(
  heap: Heap,
  frame: Frame,
  matrix: Matrix,
  settings: WarpTarget,
  groups: TileGroup[],
  windows: HeapImage[],
): Steps<RgbaImage> {
  const { width, height, onto, feather, into } = settings;
  const source = frame.view.region;
  const stride = 4 * width;
  const { data } = newColourImage(heap, settings);
  yield* inRowRanges(height, stride, (first, end) =>
    heap.bytes.fill(0, data + first * stride, data + end * stride),
  );
  let work = 0;
  for (const [i, group] of groups.entries()) {
    const mark = heap.mark();
    const { handle } = windows[i] ?? (yield* loadLevel(heap, frame, group));
    for (const tile of group.members) {
      const out = data + tile.y * stride + 4 * tile.x;
      heap.scope(() => {
        const plan = copyInTile(heap, tile, group.window, source);
        heap.exports.warp_tile(handle, plan, tapCount(tile), out, stride, tile.width, tile.height);
      });
      work += workOf(tile);
      if (work < STEP_WORK) continue;
      work = 0;
      yield;
    }
    heap.rewind(mark);
    yield;
  }
  if (onto || feather) yield* blend(heap, data, edgeDistances(matrix, source, feather), settings);
  const pixels = fitting(into?.data, stride * height) ?? new Uint8ClampedArray(stride * height);
  yield* inRowRanges(height, stride, (first, end) =>
    pixels.set(heap.bytes.subarray(data + first * stride, data + end * stride), first * stride),
  );
  return { data: pixels, width, height };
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
function* loadLevel(
  heap: Heap,
  frame: Frame,
  { level, window }: Omit<TileGroup, 'members'>,
): Steps<HeapImage> {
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
    const mark = heap.mark();
    const { handle } = yield* loadLevel(heap, frame, { level: level - 1, window: finer });
    heap.exports.warp_pyr_down(handle, 2 * x - finer.x, 2 * y - finer.y, out, width, height);
    heap.rewind(mark);
    yield;
  }
  return image;
}

function copyInTile(heap: Heap, tile: WarpTile, { x, y }: Rect, source: Size): Pointer {
  const { matrix, level } = tile;
  // Dividing by the third coordinate keeps any multiple of the matrix within single precision.
  const m = compose(scaling(256, 256, -256 * x, -256 * y), matrix);
  for (let i = 0; i < m.length; i++) m[i] /= matrix[8];
  // There can be hundreds of taps in a tile of a few pixels, which is too many for `copyInStruct`.
  const taps = heap.allocate(WarpTap.bytes * tapCount(tile));
  const fields = new Float32Array(heap.bytes.buffer, taps);
  const [cos, sin] = [Math.cos(tile.angle), Math.sin(tile.angle)];
  let at = 0;
  for (const [p, first] of tile.along) {
    for (const [q, second] of tile.across) {
      const right = p * cos - q * sin;
      const down = p * sin + q * cos;
      fields[at + WarpTap.at.x] = m[0] * right + m[1] * down;
      fields[at + WarpTap.at.y] = m[3] * right + m[4] * down;
      fields[at + WarpTap.at.w] = m[6] * right + m[7] * down;
      fields[at + WarpTap.at.weight] = (first * second) / 256;
      at += WarpTap.bytes / 4;
    }
  }
  return heap.copyInStruct(HeapTile, {
    matrix: m,
    left: 256 * (-0.5 - x),
    top: 256 * (-0.5 - y),
    right: 256 * (source.width / 2 ** level - 0.5 - x),
    bottom: 256 * (source.height / 2 ** level - 0.5 - y),
    taps,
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

/** Fades the pixels at `pixels`, and draws `onto` behind them. */
function* blend(
  heap: Heap,
  pixels: Pointer,
  edges: Float32Array,
  { width, height, onto }: WarpTarget,
): Steps<void> {
  const [lines, clear] = [heap.copyIn(edges), heap.copyIn(new Uint32Array(width))];
  for (const band of bandsOf({ x: 0, y: 0, width, height })) {
    heap.scope(() => {
      const under = onto && finish(loadLevel(heap, onto, { level: 0, window: band })).data;
      for (let row = 0; row < band.height; row++) {
        const y = band.y + row;
        heap.exports.warp_blend(
          pixels + 4 * y * width,
          under ? under + 4 * row * width : clear,
          width,
          y,
          lines,
        );
      }
    });
    yield;
  }
}
