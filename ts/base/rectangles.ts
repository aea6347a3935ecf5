/** The size of an image or a rectangle. */
export interface Size {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
}

/** A rectangle. */
export interface Rect extends Size {
  /** The top left corner. */
  x: number;
  /** The top left corner. */
  y: number;
}

export function square(side: number): Size {
  return { width: side, height: side };
}

export function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

export function halfSize({ width, height }: Size): Size {
  return { width: (width + 1) >> 1, height: (height + 1) >> 1 };
}

/** Rounds to nearest with ties to even, as OpenCV does. */
export function roundHalfEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** Rounds a rectangle outward and clips it to an image. The result may be empty. */
export function clip(rect: Rect, image: Size): Rect {
  const x = Math.max(0, Math.floor(rect.x));
  const y = Math.max(0, Math.floor(rect.y));
  return {
    x,
    y,
    width: Math.max(0, Math.min(image.width, Math.ceil(rect.x + rect.width)) - x),
    height: Math.max(0, Math.min(image.height, Math.ceil(rect.y + rect.height)) - y),
  };
}

/** Cuts an area into tiles, in raster order. */
export function tiles(area: Size, tileWidth: number, tileHeight: number): Rect[] {
  const parts: Rect[] = [];
  for (let y = 0; y < area.height; y += tileHeight) {
    for (let x = 0; x < area.width; x += tileWidth) {
      parts.push({
        x,
        y,
        width: Math.min(tileWidth, area.width - x),
        height: Math.min(tileHeight, area.height - y),
      });
    }
  }
  return parts;
}
