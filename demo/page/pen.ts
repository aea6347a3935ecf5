// Marks on a picture. Positions are in the scene's units; line widths and type keep their size on screen.
import type { GrayImage, Rect, RgbaImage, Size } from 'ocellus';
import { contextOf, newCanvas } from './dom';

export type Point = [x: number, y: number];

export const INKS = ['#5cf2c8', '#ffd24d', '#ff7ab8', '#7cc4ff', '#c9a2ff', '#ffffff'];
export const SHADE = '#0b1012';

export class Pen {
  /** @param pixel One CSS pixel, in the scene's units. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly pixel: number,
  ) {}

  /** `shade`, from 0 to 1, darkens it so that marks stand out. */
  picture(image: CanvasImageSource, { x, y, width, height }: Rect, shade = 0): void {
    const { context } = this;
    context.drawImage(image, x, y, width, height);
    if (shade === 0) return;
    context.fillStyle = SHADE;
    this.faded(shade, () => context.fillRect(x, y, width, height));
  }

  faded(opacity: number, draw: () => void): void {
    this.context.save();
    this.context.globalAlpha = opacity;
    draw();
    this.context.restore();
  }

  stroke(path: Path2D, ink: string, width: number): void {
    Object.assign(this.context, { strokeStyle: ink, lineWidth: width * this.pixel, lineJoin: 'round' });
    this.context.stroke(path);
  }

  /** A stroke with a dark rim, which shows on any picture. */
  outline(path: Path2D, ink: string, width = 2.5): void {
    this.faded(0.5, () => this.stroke(path, SHADE, width + 2));
    this.stroke(path, ink, width);
  }

  box({ x, y, width, height }: Rect, ink: string, lineWidth?: number): void {
    const path = new Path2D();
    path.rect(x, y, width, height);
    this.outline(path, ink, lineWidth);
  }

  /** Dims all of `picture` but the boxes. */
  spotlight(picture: CanvasImageSource & Size, boxes: Rect[]): void {
    if (boxes.length === 0) return;
    const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
    const lit = new Path2D();
    for (const { x, y, width, height } of boxes) lit.rect(x, y, width, height);
    this.picture(picture, whole, 0.3);
    this.context.save();
    this.context.clip(lit);
    this.picture(picture, whole);
    this.context.restore();
  }

  /** A label that hangs from its top left corner. It is left out if wider than `room`. */
  tag(text: string, [x, y]: Point, { ink = '#fff', paper = `${SHADE}cc`, room = Infinity } = {}): void {
    const { context, pixel } = this;
    context.save();
    context.transform(pixel, 0, 0, pixel, x, y);
    context.font = `600 11px ${getComputedStyle(context.canvas).fontFamily}`;
    const width = context.measureText(text).width + 10;
    if (width * pixel <= room) {
      context.fillStyle = paper;
      context.fillRect(0, 0, width, 18);
      context.fillStyle = ink;
      context.fillText(text, 5, 13);
    }
    context.restore();
  }
}

/** Adds lines through `points` to a path. */
export function trace(points: Point[], path = new Path2D()): Path2D {
  points.forEach((point, i) => (i === 0 ? path.moveTo(...point) : path.lineTo(...point)));
  return path;
}

export function polygon(points: Point[]): Path2D {
  const path = trace(points);
  path.closePath();
  return path;
}

export function addCircle(path: Path2D, [x, y]: Point, radius: number): void {
  path.moveTo(x + radius, y);
  path.arc(x, y, radius, 0, 2 * Math.PI);
}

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
