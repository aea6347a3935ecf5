// Marks on a picture. Positions are in the scene's units; line widths and type keep their size on screen.
import type { PointList, Rect, Size } from 'ocellus';

export type Point = [x: number, y: number];

export const INKS = ['#5cf2c8', '#ffd24d', '#ff7ab8', '#7cc4ff', '#c9a2ff', '#ffffff'];
export const inkOf = (index: number): string => INKS[index % INKS.length];
export const SHADE = '#0b1012';

// In CSS pixels.
const TAG = { font: '600 11px system-ui, sans-serif', height: 16, baseline: 12, padding: 4 };

export class Pen {
  /** @param pixel One CSS pixel, in the scene's units. */
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly pixel: number,
  ) {}

  /** `shade`, from 0 to 1, darkens it so that marks stand out. */
  picture(image: CanvasImageSource & Size, place: Rect = wholeOf(image), shade = 0): void {
    const { context } = this;
    const { x, y, width, height } = place;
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

  fill(path: Path2D, ink: string, opacity = 1): void {
    this.context.fillStyle = ink;
    this.faded(opacity, () => this.context.fill(path));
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

  /** Draws with `place` as the whole of a picture of `size`, and nothing outside it. */
  within(place: Rect, size: Size, draw: (pen: Pen) => void): void {
    const { context } = this;
    const scale = place.width / size.width;
    context.save();
    context.transform(scale, 0, 0, scale, place.x, place.y);
    context.clip(new Path2D(`M0 0h${size.width}v${size.height}H0z`));
    draw(new Pen(context, this.pixel / scale));
    context.restore();
  }

  sizeOfTag(text: string): Size {
    this.context.font = TAG.font;
    const width = this.context.measureText(text).width + 2 * TAG.padding;
    return { width: width * this.pixel, height: TAG.height * this.pixel };
  }

  /** A label that hangs from its top left corner. It is left out if wider than `room`. */
  tag(text: string, [x, y]: Point, { ink = '#fff', paper = `${SHADE}cc`, room = Infinity } = {}): void {
    const { context, pixel } = this;
    const { width } = this.sizeOfTag(text);
    if (width > room) return;
    context.save();
    context.transform(pixel, 0, 0, pixel, x, y);
    context.fillStyle = paper;
    context.fillRect(0, 0, width / pixel, TAG.height);
    context.fillStyle = ink;
    context.fillText(text, TAG.padding, TAG.baseline);
    context.restore();
  }
}

export function wholeOf({ width, height }: Size): Rect {
  return { x: 0, y: 0, width, height };
}

/** The library's whole numbers are the centres of pixels, and a canvas's are their corners. */
export function pointsOf({ x, y }: PointList): Point[] {
  return Array.from(x, (across, i) => [across + 0.5, y[i] + 0.5]);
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
