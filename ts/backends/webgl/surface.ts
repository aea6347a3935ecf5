// An image or table on the GPU, of any size. glsl/core/surface.glsl describes the layout.
import { tiles, type Rect, type Size } from '../../base/rectangles';
import type { Texture } from './texture-pool';

export const BYTES_PER_TEXEL = { gray: 4, singles: 4, pairs: 8, words: 16, planes: 16, phases: 4 };

export type SurfaceFormat = keyof typeof BYTES_PER_TEXEL;

export function texelsOf(format: SurfaceFormat, { width, height }: Size): Size {
  return { width: format === 'gray' ? Math.ceil(width / 4) : width, height };
}

export class Surface implements Size {
  readonly width: number;
  readonly height: number;
  readonly texels: Size;

  /** A gray surface's size counts pixels. */
  constructor(
    readonly format: SurfaceFormat,
    size: Size,
    readonly texture: Texture,
    private readonly tileSide: number,
    readonly tilesAcross: number,
  ) {
    this.width = size.width;
    this.height = size.height;
    this.texels = texelsOf(format, size);
  }

  /** Its top left part as a surface of its own, so that one texture can serve every scale. */
  cropped(size: Size): Surface {
    return new Surface(this.format, size, this.texture, this.tileSide, this.tilesAcross);
  }

  /** Each layer, and the texels of the whole that it holds. */
  tiles(): (Rect & { layer: number })[] {
    const { tileSide } = this;
    return tiles(this.texels, tileSide, tileSide).map((tile) => ({
      ...tile,
      layer: (tile.y / tileSide) * this.tilesAcross + tile.x / tileSide,
    }));
  }
}
