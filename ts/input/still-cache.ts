// Blobs and ImageBitmaps never change, so several calls on one of them can share its decoding and its pixels.
import type { Pixels } from '../base/pixels';
import type { Rect, Size } from '../base/rectangles';
import { closePicture, type Inspection, type Picture } from './decode';

const MAX_STILLS = 4;
// The latest is kept whatever its size, since its call needed that much memory anyway.
const MAX_EARLIER_PIXELS = 2 ** 24;
const KEPT_MILLISECONDS = 5000;

export interface Still {
  /** That of the whole source, or nothing before it is known. */
  size?: Size;
  inspection?: Inspection;
  /** A Blob, decoded. */
  picture?: Picture;
  /** The largest part that has been drawn over white and read back. */
  kept?: { region: Rect; pixels: Pixels };
  /** All of it, at the size for a request with `leastSide`. */
  reduced?: Pixels;
  /** How many frames are reading `picture`. */
  readers: number;
}

export class StillCache {
  /** By the source or its `identity`. The longest unused comes first. */
  private readonly stills = new Map<unknown, Still>();
  private timer?: ReturnType<typeof setTimeout>;

  peek(key: unknown): Still | undefined {
    return this.stills.has(key) ? this.use(key) : undefined;
  }

  /** The record of a source, which may be new and empty. Older ones make room for it first. */
  use(key: unknown): Still {
    const still = this.stills.get(key) ?? { readers: 0 };
    this.stills.delete(key);
    if (!still.size) this.trim(MAX_STILLS - 1, MAX_EARLIER_PIXELS);
    this.stills.set(key, still);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.clear(), KEPT_MILLISECONDS);
    return still;
  }

  /** Ends one reader's use of a still. It is kept from now, however long that took. */
  release(key: unknown, still: Still): void {
    still.readers--;
    if (this.stills.get(key) === still) this.use(key);
    else if (still.readers === 0) closePicture(still.picture);
  }

  clear(): void {
    clearTimeout(this.timer);
    this.trim(0, 0);
  }

  private trim(maxStills: number, maxPixels: number): void {
    let pixels = 0;
    [...this.stills].reverse().forEach(([key, still], newer) => {
      pixels += still.size ? still.size.width * still.size.height : 0;
      if (newer < maxStills && pixels <= maxPixels) return;
      this.stills.delete(key);
      if (still.readers === 0) closePicture(still.picture);
    });
  }
}
