import { halveColour, resizeColour, type ColourImage } from '../core/colour-reduction';
import { forEachStrip, type Frame } from '../core/frame';
import { sameSize } from '../core/geometry';
import type { Job } from '../core/job';
import { copyRows, displayedPixel, type RgbaImage } from '../core/pixels';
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
    // What the browser drew is over white already.
    if (frame.lend) return copyRows(strip, new Uint8Array(pixels.buffer), 4 * top * width);
    for (let y = 0; y < strip.height; y++) {
      for (let x = 0; x < width; x++) {
        pixels[(top + y) * width + x] = displayedPixel(strip, y * strip.stride + x * strip.channels);
      }
    }
  });
  return { pixels, width, height };
}
