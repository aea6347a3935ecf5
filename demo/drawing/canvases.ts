// The library's images, in a form that can be drawn.
import type { GrayImage, RgbaImage } from 'ocellus';
import { contextOf, newCanvas } from '../page/dom';

export function canvasOfRgba({ data, width, height }: RgbaImage): HTMLCanvasElement {
  const canvas = newCanvas({ width, height });
  contextOf(canvas).putImageData(new ImageData(data, width, height), 0, 0);
  return canvas;
}

export function canvasOfGray({ data, width, height }: GrayImage): HTMLCanvasElement {
  const words = new Uint32Array(data.length);
  for (let i = 0; i < data.length; i++) words[i] = 0xff000000 | (data[i] * 0x010101);
  return canvasOfRgba({ data: new Uint8ClampedArray(words.buffer), width, height });
}

/** A colour such as '#5cf2c8' as one opaque pixel of a `Uint32Array`. */
export function wordOf(colour: string): number {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return 0xff000000 | (blue << 16) | (green << 8) | red;
}
