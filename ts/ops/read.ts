import { halveColour, resizeColour, type ColourImage } from '../core/colour-reduction';
import { forEachStrip, type Frame } from '../core/frame';
import { sameSize } from '../core/geometry';
import type { Job } from '../core/job';
import { bytesOf, copyRows, displayedPixel, OPAQUE, type Pixels, type RgbaImage } from '../core/pixels';
import { optionsOf, viewRules } from './options';

const checkOptions = optionsOf(viewRules);

export function read(source: unknown, given?: unknown): Job<RgbaImage> {
  const options = checkOptions(given);
  return {
    operation: 'read',
    runsOn: 'script',
    sources: [{ source, name: 'source', view: options }],
    signal: options.signal,
    run([frame]) {
      const { halvings, size } = frame.view;
      let image = readRegion(frame);
      for (let i = 0; i < halvings; i++) image = halveColour(image);
      if (!sameSize(image, size)) image = resizeColour(image, size);
      return { data: new Uint8ClampedArray(image.pixels.buffer), width: size.width, height: size.height };
    },
  };
}

function readRegion(frame: Frame): ColourImage {
  const { width, height } = frame.view.region;
  const pixels = new Int32Array(width * height);
  forEachStrip(frame, (strip, top) => {
    const rows = pixels.subarray(top * width, (top + strip.height) * width);
    if (strip.channels !== 4) return expand(strip, rows);
    copyRows(strip, bytesOf(rows), 0);
    // What the browser drew is over white already.
    if (!frame.lend) drawOverWhite(rows);
  });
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
