// Lays many rectangles side by side on a few atlases, so that a pass takes one draw an atlas however many
// rectangles there are. The method is first-fit decreasing height: Coffman, Garey, Johnson and Tarjan,
// "Performance bounds for level-oriented two-dimensional packing algorithms", SIAM J. Computing, 1980.
import type { Size } from '../../base/rectangles';
import type { Batch } from './batch';
import type { Surface, SurfaceFormat } from './surface';

/** The least size of texture that WebGL2 promises. An atlas of this side is a single tile everywhere. */
export const ATLAS_SIDE = 2048;

/** An item, with the place of its top left corner on an atlas. */
export type Piece<Item> = Item & { x: number; y: number };

export interface Atlas<Item> extends Size {
  pieces: Piece<Item>[];
}

/**
 * `sizeOf` measures an item, in any unit, and `roomOf` adds the gap to the next. An item that is over `limit`
 * gets an atlas that is too.
 */
export function packAtlases<Item>(
  items: Item[],
  limit: Size,
  sizeOf: (item: Item) => Size,
  roomOf: (size: Size) => Size,
): Atlas<Item>[] {
  const atlases: (Atlas<Item> & { bottom: number })[] = [];
  let shelves: { atlas: Atlas<Item>; x: number; y: number }[] = [];
  for (const item of [...items].sort((a, b) => sizeOf(b).height - sizeOf(a).height)) {
    const size = sizeOf(item);
    const room = roomOf(size);
    let shelf = shelves.find(({ x }) => x + size.width <= limit.width);
    if (!shelf) {
      let atlas = atlases.find(({ bottom }) => bottom + size.height <= limit.height);
      if (!atlas) atlases.push((atlas = { width: 0, height: 0, pieces: [], bottom: 0 }));
      // Looking no further back keeps the packing of very many items linear.
      shelves = [...shelves.slice(-63), (shelf = { atlas, x: 0, y: atlas.bottom })];
      atlas.bottom += room.height;
    }
    const { atlas, x, y } = shelf;
    atlas.pieces.push({ ...item, x, y });
    atlas.width = Math.max(atlas.width, x + size.width);
    atlas.height = Math.max(atlas.height, y + size.height);
    shelf.x += room.width;
  }
  return atlases;
}

/** The least size that holds any one of these. */
export function largestOf(sizes: Size[]): Size {
  const most = (axis: keyof Size): number => sizes.reduce((length, size) => Math.max(length, size[axis]), 1);
  return { width: most('width'), height: most('height') };
}

/** Makes one surface that serves every atlas in turn. The function returned crops it for an atlas. */
export function sharedSurface(
  batch: Batch,
  format: SurfaceFormat,
  atlases: Size[],
  sizeFor: (atlas: Size) => Size,
): (atlas: Size) => Surface {
  const surface = batch.surface(format, sizeFor(largestOf(atlases)));
  return (atlas) => surface.cropped(sizeFor(atlas));
}
