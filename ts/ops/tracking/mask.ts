// Which parts of a target's picture belong to the object. The rest shows whatever lies behind it, and is not compared.
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import type { GrayImage } from '../../base/pixels';
import type { Steps } from '../../base/tasks';
import type { Frame } from '../../input/frame';
import { loadTogether } from '../image/load-together';
import { loadGrayInSteps } from '../image/wasm';
import { momentsOf, samplesOf } from '../image/wasm/samples';
import { anchorsOf } from '../registration/anchors';
import { cellRanges, changeGround, loadAlpha } from './wasm/mask';

/** A mask has this many cells a side, over the target's region. Each is 255 if it belongs to the object, or else 0. */
export const MASK_SIDE = 64;
export type Mask = GrayImage['data'];

// A shape of at least this grey level is expected on a dark ground, and any other on a light one.
const LIGHT = 170;
// In grey levels: how far a JPEG's plain bar strays from its colour.
const BAR_TOLERANCE = 24;
// Bars pad a picture to another shape: it fills at least the first share of one side, and at most the second of the other.
const FILLED = 0.88;
const PADDED = 0.8;

/** The frame's view in grey, and its mask if it is partly transparent or has bars. */
export function* loadPicture(heap: Heap, frame: Frame): Steps<{ image: HeapImage; mask?: Mask }> {
  const loads = [loadGrayInSteps(heap, frame), loadAlpha(heap, frame)];
  const [image, alpha] = (yield* loadTogether(loads)) as [HeapImage, HeapImage?];
  yield;
  const mask = alpha ? cutOut(heap, image, alpha) : withinBars(heap, image);
  return { image, mask: mask?.includes(0) && mask.includes(255) ? mask : undefined };
}

/**
 * A sticker has detail of its own, so only its inside counts, and it gets a ground that adds few edges. The detail of a
 * logo is its outline, which counts too, against a ground that shows it.
 */
function cutOut(heap: Heap, image: HeapImage, alpha: HeapImage): Mask {
  const [least, most] = cellRanges(heap, alpha, MASK_SIDE);
  const inside = least.map((value) => (value > 127 ? 255 : 0));
  const grey = heap.scope(() => {
    const pixels = samplesOf(heap, image);
    return momentsOf(heap, pixels, pixels, samplesOf(heap, alpha)).meanA;
  });
  const corners = anchorsOf(heap, image);
  let inner = 0;
  for (let at = 0; at < corners.length; at += 4) {
    const [column, row] = [corners[at] / image.width, corners[at + 1] / image.height].map((share) =>
      Math.floor(MASK_SIDE * share),
    );
    if (inside[row * MASK_SIDE + column]) inner++;
  }
  // The corners of the alpha are those of the outline.
  const isSticker = inner > anchorsOf(heap, alpha).length / 4;
  changeGround(heap, image, alpha, isSticker ? Math.round(grey) : grey > LIGHT ? 0 : 255);
  return isSticker ? inside : widened(most);
}

/** The cells that are not clear, and those beside them. */
function widened(alphas: Uint8Array): Mask {
  return alphas.map((_, i) => {
    const column = i % MASK_SIDE;
    const steps = [-1, 0, 1].filter((step) => column + step >= 0 && column + step < MASK_SIDE);
    return steps.some((step) => [-1, 0, 1].some((rows) => alphas[i + step + rows * MASK_SIDE] > 127))
      ? 255
      : 0;
  });
}

/** A shop pads its pictures with plain bars, which the object lacks. An even margin, as of a QR code, is part of it. */
function withinBars(heap: Heap, image: HeapImage): Mask | undefined {
  const [least, most] = cellRanges(heap, image, MASK_SIDE);
  const colour = (least[0] + most[0]) / 2;
  const printed = [...least.keys()].filter(
    (i) => Math.max(colour - least[i], most[i] - colour) > BAR_TOLERANCE,
  );
  const [[left, right], [top, bottom]] = [
    printed.map((i) => i % MASK_SIDE),
    printed.map((i) => Math.floor(i / MASK_SIDE)),
  ].map((places) => [Math.min(...places), Math.max(...places)]);
  const spans = [right - left, bottom - top].map((span) => (span + 1) / MASK_SIDE);
  if (Math.max(...spans) < FILLED || Math.min(...spans) > PADDED) return undefined;
  return least.map((_, i) => {
    const [column, row] = [i % MASK_SIDE, Math.floor(i / MASK_SIDE)];
    // The outermost cells are partly bar.
    return column > left && column < right && row > top && row < bottom ? 255 : 0;
  });
}

/** The share of the region that belongs to the object. */
export function shareOf(mask?: Mask): number {
  return mask ? mask.reduce((sum, value) => sum + value, 0) / (255 * mask.length) : 1;
}
