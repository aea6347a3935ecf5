export type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** A page's canvas comes first, because WebKit's OffscreenCanvas may have no WebGL2. Node has neither. */
export function createCanvas(): Canvas | undefined {
  if (typeof document !== 'undefined') return document.createElement('canvas');
  return typeof OffscreenCanvas === 'undefined' ? undefined : new OffscreenCanvas(1, 1);
}
