// Lays several pictures out in one scene.
import type { Rect, Size } from 'ocellus';

interface Packing extends Size {
  places: Rect[];
}

/** The largest rectangle of the shape of `size` in the middle of `room`. */
export function contain(size: Size, room: Rect): Rect {
  const scale = Math.min(room.width / size.width, room.height / size.height);
  const [width, height] = [scale * size.width, scale * size.height];
  return { x: room.x + (room.width - width) / 2, y: room.y + (room.height - height) / 2, width, height };
}

export function gapFor({ width, height }: Size): number {
  return Math.max(width, height) / 80;
}

/** In rows or columns, in their order and at their sizes. The first must be the largest. */
export function pack(sizes: Size[], aspect: number): Packing {
  const [base] = sizes;
  const gap = gapFor(base);
  // The packing that can be shown largest wins, and among equals the more compact.
  const extent = ({ width, height }: Size): number =>
    Math.max(width / aspect, height) + (width + height) / 100;
  const lengths = Array.from({ length: 31 }, (_, i) => 1.1 + i / 10);
  return lengths
    .flatMap((length) => [
      packInColumns(sizes, length * base.height, gap),
      packInRows(sizes, length * base.width, gap),
    ])
    .sort((a, b) => extent(a) - extent(b))[0];
}

function packInRows(sizes: Size[], rowWidth: number, gap: number): Packing {
  const turn = ({ width, height }: Size): Size => ({ width: height, height: width });
  const columns = packInColumns(sizes.map(turn), rowWidth, gap);
  return {
    ...turn(columns),
    places: columns.places.map((place) => ({ ...turn(place), x: place.y, y: place.x })),
  };
}

function packInColumns(sizes: Size[], columnHeight: number, gap: number): Packing {
  const packed: Packing = { width: 0, height: 0, places: [] };
  let [x, y] = [gap, gap];
  for (const { width, height } of sizes) {
    if (y > gap && y + height > columnHeight) [x, y] = [packed.width, gap];
    packed.places.push({ x, y, width, height });
    y += height + gap;
    packed.width = Math.max(packed.width, x + width + gap);
    packed.height = Math.max(packed.height, y);
  }
  return packed;
}
