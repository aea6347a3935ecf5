import { outOfMemory, VisionError } from './errors';
import type { Size } from './rectangles';

export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** A page's canvas comes first, because WebKit's OffscreenCanvas may have no WebGL2. Node has neither. */
export function createCanvas(): Canvas | undefined {
  if (typeof document !== 'undefined') return document.createElement('canvas');
  return typeof OffscreenCanvas === 'undefined' ? undefined : new OffscreenCanvas(1, 1);
}

/** `isInMemory` keeps the canvas off the GPU, for one that is read often. */
export function createContext(isInMemory: boolean, size?: Size): CanvasRenderingContext2D {
  const canvas = createCanvas() as HTMLCanvasElement | undefined;
  if (!canvas)
    throw new VisionError('unsupported', 'There is no canvas here: pass the source as raw pixels.');
  const context = Object.assign(canvas, size).getContext('2d', { willReadFrequently: isInMemory });
  if (!context) throw outOfMemory();
  return context;
}
