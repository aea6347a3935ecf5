// The steps that every pipeline starts with, from image to image inside the heap.
import { Border } from '../../../cpp/built/interface';
import type { Heap, HeapImage } from '../../backends/wasm/heap';
import { copyRows, crop } from '../../base/pixels';
import { sameSize, type Size } from '../../base/rectangles';
import { forEachStrip, type Frame } from '../../input/frame';
import { pyramidSteps, type PyramidStep } from './pyramid-steps';
import { resizeTaps } from './resize-taps';

// Colour passes through a band that stays in the cache, so the heap never holds more than the grey.
const BAND_BYTES = 2 ** 16;

/** The frame's view: in grey, cropped and reduced. */
export function loadGray(heap: Heap, frame: Frame): HeapImage {
  const { region, halvings, size } = frame.view;
  const gray = heap.newImage(region);
  forEachStrip(frame, (pixels, top) => {
    const { width, height, channels, isBgr = false } = pixels;
    if (channels === 1) return copyRows(pixels, heap.bytes, gray.data + top * width);
    heap.scope(() => {
      const band = heap.newImage({
        width: width * channels,
        height: Math.ceil(BAND_BYTES / (width * channels)),
      });
      for (let y = 0; y < height; y += band.height) {
        const rows = Math.min(band.height, height - y);
        copyRows(crop(pixels, { x: 0, y, width, height: rows }), heap.bytes, band.data);
        heap.exports.gray_pixels(band.data, channels, isBgr, gray.data + (top + y) * width, rows * width);
      }
    });
  });
  if (frame.isLimitedRange) heap.exports.stretch_luma(gray.handle);
  return resized(heap, buildPyramid(heap, gray, pyramidSteps(region, halvings + 1))[halvings], size);
}

/** Returns `source` itself when it has that size already. */
export function resized(heap: Heap, source: HeapImage, size: Size): HeapImage {
  if (sameSize(source, size)) return source;
  const target = heap.newImage(size);
  const columnTaps = heap.copyIn(resizeTaps(source.width, size.width));
  const rowTaps = heap.copyIn(resizeTaps(source.height, size.height));
  heap.exports.resize_linear(source.handle, target.handle, columnTaps, rowTaps, 0, size.height);
  return target;
}

/** Returns `base` and a level for each step. */
export function buildPyramid(heap: Heap, base: HeapImage, steps: PyramidStep[]): HeapImage[] {
  const levels = [base];
  steps.forEach((step, i) => {
    levels.push(heap.newImage(step));
    const [source, target] = [levels[i].handle, levels[i + 1].handle];
    const border = Border[step.border];
    if (step.kind === 'halve') {
      heap.exports.pyr_down(
        source,
        target,
        step.left,
        step.top,
        step.rounding,
        border,
        step.borderValue,
        0,
        step.height,
      );
    } else {
      const [columns, rows] = [heap.copyIn(step.columns), heap.copyIn(step.rows)];
      heap.exports.pyramid_sample(source, target, columns, rows, border, step.borderValue, 0, step.height);
    }
  });
  return levels;
}

export function equalizeInPlace(heap: Heap, image: HeapImage): HeapImage {
  heap.exports.equalize_histogram(image.handle);
  return image;
}
