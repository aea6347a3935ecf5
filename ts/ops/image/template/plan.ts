// How a correlation is cut up: the places into tiles, and a template that is too large for one transform into blocks.
import type { Size } from '../../../base/rectangles';

export interface CorrelationPlan {
  /** The size of each transform. */
  transform: Size;
  /** The largest part of the template that one transform takes. */
  block: Size;
  /** The places that one transform gives. */
  tile: Size;
}

// A spectrum of this many numbers takes 16 MB, and a pass over it fits one slice of a long call.
const MAX_AREA = 2 ** 21;
const SIDES = [16, 32, 64, 128, 256, 512, 1024, 2048];
// Loading and storing a number takes as long as this many steps of radix 2.
const HANDLING_STEPS = 8;

interface Cut {
  side: number;
  block: number;
  tile: number;
  blocks: number;
  tiles: number;
}

/** The way to cut one axis that needs the fewest transforms of this side. Tiles are whole vectors of four. */
function cutAxis(side: number, template: number, places: number): Cut {
  let best: Cut = { side, block: 0, tile: 0, blocks: Infinity, tiles: Infinity };
  const fewest = Math.ceil(template / (side - 3));
  // Blocks of under a third of the side never pay.
  for (let blocks = fewest; blocks <= 3 * fewest; blocks++) {
    const block = Math.ceil(template / blocks);
    const tile = (side - block + 1) & ~3;
    const tiles = Math.ceil(places / tile);
    if (blocks * tiles < best.blocks * best.tiles) best = { side, block, tile, blocks, tiles };
  }
  return best;
}

/** A block is transformed once, and each pair of tiles is transformed there and back for it. */
function costOf(x: Cut, y: Cut): number {
  const area = x.side * y.side;
  const transforms = x.blocks * y.blocks * (1 + 2 * Math.ceil((x.tiles * y.tiles) / 2));
  return area > MAX_AREA ? Infinity : transforms * area * (Math.log2(area) + HANDLING_STEPS);
}

export function planCorrelation(template: Size, places: Size): CorrelationPlan {
  const across = SIDES.map((side) => cutAxis(side, template.width, places.width));
  const down = SIDES.map((side) => cutAxis(side, template.height, places.height));
  const [x, y] = across
    .flatMap((first) => down.map((second): [Cut, Cut] => [first, second]))
    .reduce((best, pair) => (costOf(...pair) < costOf(...best) ? pair : best));
  const size = (key: keyof Cut): Size => ({ width: x[key], height: y[key] });
  return { transform: size('side'), block: size('block'), tile: size('tile') };
}
