// Has the browser draw a source as it would display it. Every back end reads what is drawn here, so
// rotation, colour profiles, pixel aspect and alpha come out the same on all of them.
import { createCanvas } from '../base/canvas';
import { contextLost, outOfMemory, VisionError } from '../base/errors';
import type { Rect, Size } from '../base/rectangles';
import { Grabber } from './grabber';

/** A canvas in main memory, or one that the browser may keep on the GPU. */
export type Easel = 'memory' | 'gpu';

/** A canvas of a larger area is given back after use. */
const KEPT_PIXELS = 2 ** 22;

export interface Drawable extends Size {
  image: CanvasImageSource | ImageData;
  name: string;
}

export class Painter {
  readonly grabber = new Grabber();
  private contexts: Partial<Record<Easel, CanvasRenderingContext2D>> = {};

  /** Draws one part of a source over white, and lends the result to `use`. */
  paint<T>(easel: Easel, source: Drawable, part: Rect, use: (context: CanvasRenderingContext2D) => T): T {
    const context = (this.contexts[easel] ??= createContext(easel));
    const { canvas } = context;
    let keep = false;
    try {
      if (canvas.width !== part.width) canvas.width = part.width;
      if (canvas.height !== part.height) canvas.height = part.height;
      if ('data' in source.image) {
        context.putImageData(source.image, -part.x, -part.y);
        context.globalCompositeOperation = 'destination-over';
      } else {
        context.globalCompositeOperation = 'source-over';
      }
      context.fillStyle = '#fff';
      context.fillRect(0, 0, part.width, part.height);
      if (!('data' in source.image))
        context.drawImage(source.image, -part.x, -part.y, source.width, source.height);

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

  private discard(easel: Easel): void {
    const canvas = this.contexts[easel]?.canvas;
    // iOS counts a canvas against the page until it is shrunk.
    if (canvas) canvas.width = canvas.height = 0;
    this.contexts[easel] = undefined;
  }
}

function createContext(easel: Easel): CanvasRenderingContext2D {
  const canvas = createCanvas() as HTMLCanvasElement | undefined;
  if (!canvas)
    throw new VisionError('unsupported', 'There is no canvas here: pass the source as raw pixels.');
  const context = canvas.getContext('2d', { willReadFrequently: easel === 'memory' });
  if (!context) throw outOfMemory();
  return context;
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
