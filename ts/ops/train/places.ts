// Changes to a window that only move the values of its descriptor, so that no pixel need be read again.
import type { Size } from '../../base/rectangles';
import { areaOf, blocksIn, cellsIn } from '../hog/definition';
import { orderOf } from '../hog/grid';
import type { DetectorWindow } from './window';

/** A column and a row. */
type Index = [number, number];

/** Which value of a descriptor is meant: its block in the window, its cell in that block, and its direction. */
interface Place {
  block: Index;
  cell: Index;
  bin: number;
}

const indicesIn = (size: Size): Index[] =>
  Array.from({ length: areaOf(size) }, (_, i) => [i % size.width, Math.floor(i / size.width)]);

/** For each place in a descriptor, the one that `move` gives. */
function placesOf(
  { definition, size }: DetectorWindow,
  move: (place: Place, blocks: Size, cells: Size) => Place,
): Int32Array {
  const { bins, blockSize } = definition;
  const [blocks, cells] = [blocksIn(size, definition), cellsIn(blockSize, definition)];
  const offsetOf = ({ block, cell, bin }: Place): number =>
    (orderOf(definition, blocks, ...block) * areaOf(cells) + orderOf(definition, cells, ...cell)) * bins +
    bin;
  const places = new Int32Array(areaOf(blocks) * areaOf(cells) * bins);
  for (const block of indicesIn(blocks)) {
    for (const cell of indicesIn(cells)) {
      for (let bin = 0; bin < bins; bin++)
        places[offsetOf({ block, cell, bin })] = offsetOf(move({ block, cell, bin }, blocks, cells));
    }
  }
  return places;
}

/** The window's mirror image, in which a direction θ becomes 180° − θ. */
export function mirroredPlaces(window: DetectorWindow): Int32Array {
  const { bins } = window.definition;
  return placesOf(window, ({ block, cell, bin }, blocks, cells) => ({
    block: [blocks.width - 1 - block[0], block[1]],
    cell: [cells.width - 1 - cell[0], cell[1]],
    bin: (bins + bins / 2 - 1 - bin) % bins,
  }));
}

/** The window with light and dark swapped, up to this share of the way from its middle to the object's sides. */
export function invertedPlaces(window: DetectorWindow, radius: number): Int32Array {
  const { size, object, hog } = window;
  return placesOf(window, (place) => {
    const [across, down] = (['width', 'height'] as const).map((axis, i) => {
      const centre = place.block[i] * hog.blockStride + (place.cell[i] + 0.5) * hog.cellSize;
      return (2 * centre - size[axis]) / object[axis];
    });
    const isWithin = across * across + down * down < radius * radius;
    return isWithin ? { ...place, bin: (place.bin + hog.bins / 2) % hog.bins } : place;
  });
}
