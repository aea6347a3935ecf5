// Has the browser draw a source as it would display it. Every back end reads what is drawn here, so
// rotation, colour profiles, pixel aspect and alpha come out the same on all of them.
import { createContext } from '../base/canvas';
import { contextLost, VisionError } from '../base/errors';
import type { Pixels } from '../base/pixels';
import type { Rect, Size } from '../base/rectangles';
import { drawVideoFrame, requireHonestReadback } from './canvas-faults';
import { Grabber, readCanvas } from './grabber';

/** A canvas in main memory, or one that the browser may keep on the GPU. */
export type Easel = 'memory' | 'gpu';

/** A canvas of a larger area is given back after use. */
const KEPT_PIXELS = 2 ** 22;

export interface Drawable extends Size {
  image: CanvasImageSource | ImageData;
  name: string;
  /** Without this it is drawn over white. */
  keepsAlpha?: boolean;
}

export class Painter {
  private readonly grabber = new Grabber();
  private contexts: Partial<Record<Easel, CanvasRenderingContext2D>> = {};
  private isReadbackHonest = false;

  /** One part of a source, as it is drawn. */
  read(easel: Easel, source: Drawable, part: Rect): Pixels {
    this.checkReadback(source);
    return this.paint(easel, source, part, readCanvas);
  }

  /** As `read`, by the quickest way for a stream of this kind. The bytes stay valid until the next grab. */
  grab(easel: Easel, source: Drawable, part: Rect, kind: string): Pixels | Promise<Pixels> {
    this.checkReadback(source);
    return this.paint(easel, source, part, (context) => this.grabber.grab(context, kind));
  }

  /** Draws one part of a source, and lends the result to `use`. */
  paint<T>(easel: Easel, source: Drawable, part: Rect, use: (context: CanvasRenderingContext2D) => T): T {
    const context = (this.contexts[easel] ??= createContext(easel === 'memory'));
    const { canvas } = context;
    let keep = false;
    try {
      if (canvas.width !== part.width) canvas.width = part.width;
      if (canvas.height !== part.height) canvas.height = part.height;
      draw(context, source, part);

      const result = use(context);
      if (context.isContextLost?.()) throw contextLost();
      keep = part.width * part.height <= KEPT_PIXELS;
      return result;
    } catch (error) {
      throw explainDrawingError(error, source.name);
    } finally {
      // After a failure the canvas may be tainted or lost for good.
      if (!keep) this.discard(easel);
    }
  }

  dispose(): void {
    this.discard('memory');
    this.discard('gpu');
    this.grabber.dispose();
  }

  /** A failure is not remembered, since the user may then allow it. */
  private checkReadback({ name }: Drawable): void {
    if (!this.isReadbackHonest) requireHonestReadback(name);
    this.isReadbackHonest = true;
  }

  private discard(easel: Easel): void {
    const canvas = this.contexts[easel]?.canvas;
    // iOS counts a canvas against the page until it is shrunk.
    if (canvas) canvas.width = canvas.height = 0;
    this.contexts[easel] = undefined;
  }
}

function draw(
  context: CanvasRenderingContext2D,
  { image, width, height, keepsAlpha }: Drawable,
  part: Rect,
): void {
  const place = { x: -part.x, y: -part.y, width, height };
  // ImageData replaces what is there, so its white goes underneath afterwards.
  if ('data' in image) context.putImageData(image, place.x, place.y);
  else if (keepsAlpha) context.clearRect(0, 0, part.width, part.height);
  context.globalCompositeOperation = 'data' in image ? 'destination-over' : 'source-over';
  context.fillStyle = '#fff';
  if (!keepsAlpha) context.fillRect(0, 0, part.width, part.height);
  if ('codedWidth' in image) drawVideoFrame(context, image, place);
  else if (!('data' in image)) context.drawImage(image, place.x, place.y, width, height);
}

export function explainDrawingError(error: unknown, name: string): unknown {
  if (!(error instanceof DOMException)) return error;
  if (error.name !== 'SecurityError') {
    return new VisionError('invalid-source', `${name} cannot be drawn: ${error.message}`, error);
  }
  const cure =
    location.protocol === 'file:'
      ? 'a file:// page may not read the files beside it. Pass a Blob or a data URL'
      : 'it comes from another origin. Serve it with CORS headers and set crossOrigin before src';
  return new VisionError('invalid-source', `The pixels of ${name} are tainted: ${cure}.`, error);
}
