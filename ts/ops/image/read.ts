import imageKernels from 'kernels:image';
import { fitting } from '../../base/into';
import { bytesOf, copyRows, displayedPixel, OPAQUE, type Pixels, type RgbaImage } from '../../base/pixels';
import { sameSize, type Rect } from '../../base/rectangles';
import { waitFor, type Steps } from '../../base/tasks';
import { copyPixelsInSteps, SLICE_PIXELS, STRIP_PIXELS, stripsOf, type Frame } from '../../input/frame';
import { colourSource } from '../../runtime/arguments';
import { operation, signature } from '../../runtime/operation';
import { optionsOf, viewRules } from '../../runtime/options';
import { halveColour, resizeColour, type ColourImage } from './colour-reduction';
import { intoColour } from './options';
import type { ImageOperations } from './types';
import { hasRoomToShrink, readShrunk } from './wasm/colour';

const checkOptions = optionsOf({ into: intoColour, ...viewRules });

export const readSignature = signature({
  name: 'read',
  check(source, given) {
    const options = checkOptions(given);
    return { ...options, source: colourSource(source, 'source', options) };
  },
});

export const read = /* @__PURE__ */ operation<ImageOperations, 'read'>()(readSignature, {
  kernels: [imageKernels],
  wantsHeap: ({ source: { view } }) => !sameSize(view.region, view.size),
  *script({ source: given, into }, heap) {
    const source = given.grab ? yield* waitFor(given.grab()) : given;
    if (heap && (source.planes || hasRoomToShrink(heap, source)))
      return yield* readShrunk(heap, source, into);
    const { region, halvings, size } = source.view;
    const target = sameSize(region, size) ? directTarget(source, into) : undefined;
    let image = yield* readRegion(
      source,
      target && new Int32Array(target.buffer, target.byteOffset, target.length / 4),
    );
    for (let i = 0; i < halvings; i++) image = yield* halveColour(image);
    if (!sameSize(image, size)) image = yield* resizeColour(image, size);
    return {
      data: target ?? new Uint8ClampedArray(image.pixels.buffer),
      width: size.width,
      height: size.height,
    };
  },
});

/** The array of `into`, if whole pixels can be written to it while the frame is being read. */
function directTarget(frame: Frame, into?: RgbaImage): RgbaImage['data'] | undefined {
  const { width, height } = frame.view.region;
  const data = fitting(into?.data, 4 * width * height);
  if (!data || data.byteOffset % 4 !== 0) return undefined;
  return frame.lend || frame.read({ x: 0, y: 0, width: 1, height: 1 }).data.buffer !== data.buffer
    ? data
    : undefined;
}

function* readRegion(frame: Frame, target?: Int32Array<ArrayBuffer>): Steps<ColourImage> {
  const { width, height } = frame.view.region;
  if (!target && (frame.lend || frame.isOwn)) {
    const { data } = yield* copyPixelsInSteps(frame);
    return { pixels: new Int32Array(data.buffer as ArrayBuffer), width, height };
  }
  const pixels = target ?? new Int32Array(width * height);
  const strips = stripsOf(frame.view.region, frame.stable ? SLICE_PIXELS : STRIP_PIXELS);
  const rowsOf = ({ y, height }: Rect): Int32Array => pixels.subarray(y * width, (y + height) * width);
  let mayBeTransparent = false;
  for (const part of strips) {
    const strip = frame.read(part);
    if (strip.channels === 4) copyRows(strip, bytesOf(rowsOf(part)), 0);
    else expand(strip, rowsOf(part));
    // What the browser drew is over white already.
    mayBeTransparent = strip.channels === 4 && !frame.lend && !frame.isOpaque;
    if (frame.stable) yield;
  }
  for (const part of mayBeTransparent ? strips : []) {
    drawOverWhite(rowsOf(part));
    yield;
  }
  return { pixels, width, height };
}

/** From grey or RGB. */
function expand({ data, width, height, channels, stride }: Pixels, target: Int32Array): void {
  const step = channels >> 1;
  for (let y = 0, i = 0; y < height; y++) {
    for (let at = y * stride, end = i + width; i < end; i++, at += channels) {
      target[i] = data[at] | (data[at + step] << 8) | (data[at + 2 * step] << 16) | OPAQUE;
    }
  }
}

function drawOverWhite(pixels: Int32Array): void {
  const bytes = { data: bytesOf(pixels), channels: 4 } as const;
  for (let i = 0; i < pixels.length; i++)
    if (pixels[i] >>> 24 !== 255) pixels[i] = displayedPixel(bytes, 4 * i);
}
