// What tells a target from a picture that is much like it. weights.ts says how much each feature counts.
//
// Glare, shadow and blur weaken a target's detail, but only other print reverses it. If that lies in front of the
// target, as a hand or a book does, it comes in across the outline. Another picture of a series differs within it.
import { FULL_CONTRAST, WRONG, type Cell } from '../registration/cells';
import { sumOver, type Agreement } from './agreement';
import { TUNING } from './tuning';

/** A near copy differs in scattered details, another of a series in a panel, and another picture in most of its area. */
export type Alternative = 'nearCopy' | 'series' | 'other';

/** Shares are of the visible area. */
export interface Evidence {
  /** The log of how many pixels were compared. A difference is harder to see in few. */
  size: number;
  /** The log of how far from a perfect correlation the typical cell is, of those that are not wrong. */
  haze: number;
  /** The share that differs. */
  differing: number;
  /** The log of the share of the outline that something covers. */
  covered: number;
  /** The log of how much detail runs against the target's. */
  opposed: number;
  /** The log of the share where strong detail is reversed, in the midst of cells that agree. */
  reversed: number;
  /** The log of the share with other, darker print, beyond what the covered part of the outline would explain. */
  overprinted: number;
  /** The log of the share with other, darker print that no cover joins to the outline. */
  enclosed: number;
}

/** `agreement` is that of a close look. */
export function evidenceOf(agreement: Agreement): Evidence {
  const { cells, columns, outlines, visible, weight, share } = agreement;
  const neighbours = cells.map((_, i): (Cell | undefined)[] => [
    cells[i - columns],
    cells[i + columns],
    i % columns > 0 ? cells[i - 1] : undefined,
    (i + 1) % columns > 0 ? cells[i + 1] : undefined,
  ]);
  const isOnOutline = (i: number): boolean => neighbours[i].some((cell, side) => !cell && outlines[side]);
  const rimLength = (_: Cell, i: number): number =>
    isOnOutline(i) ? 1 : neighbours[i].every((cell) => cell?.moments.weight) ? 0 : TUNING.cutWeight;
  const covered =
    sumOver(cells, (cell, i) => rimLength(cell, i) * coverOf(cell)) / sumOver(cells, rimLength) || 0;

  // A set visits what is added to it on the way.
  const cover = new Set(cells.filter((cell, i) => isOnOutline(i) && coverOf(cell) > TUNING.minCover));
  for (const cell of cover)
    for (const next of neighbours[cells.indexOf(cell)])
      if (next && coverOf(next) > TUNING.minCover) cover.add(next);

  const shareOf = (valueOf: (cell: Cell, index: number) => number): number =>
    sumOver(cells, valueOf) / weight;
  const agreementAround = (i: number): number =>
    neighbours[i].reduce((sum, cell) => sum + Math.max(0, cell?.correlation ?? 1) / 4, 0);
  const correlations = cells
    .filter((cell) => cell.templateContrast > 0.5 && cell.correlation > WRONG)
    .map((cell) => cell.correlation)
    .sort((a, b) => a - b);
  const log = (value: number): number => Math.log(TUNING.leastShare + Math.max(0, value));
  return {
    size: Math.log(visible),
    haze: log(1 - (correlations[correlations.length >> 1] ?? WRONG)),
    differing: 1 - share,
    covered: log(covered),
    opposed: log(shareOf((cell) => cell.wrongness * (cell.detail?.opposed ?? 0))),
    reversed: log(shareOf((cell, i) => reversalOf(cell) * agreementAround(i) ** 2)),
    overprinted: log(shareOf(printOf) - covered),
    enclosed: log(shareOf((cell) => (cover.has(cell) ? 0 : printOf(cell) * cell.templateContrast))),
  };
}

// Each of these is from 0 to 1.

/** Whether it shows something else: other detail, or another shade where the target is plain. */
function coverOf({ moments, wrongness, contrast, lightness }: Cell): number {
  return wrongness + (moments.weight > 0 && Math.abs(lightness) > TUNING.maxShade ? 1 - contrast : 0);
}

function printOf({ wrongness, imageContrast, detail }: Cell): number {
  return wrongness * imageContrast * Math.min(1, (detail?.darkened ?? 0) / FULL_CONTRAST ** 2);
}

/** A near copy's print is as strong as the target's, where a sticker's or a hand's is mostly weaker. */
function reversalOf({ wrongness, strength, detail }: Cell): number {
  return wrongness * strength ** 2 * Math.min(1, (detail?.reversed ?? 0) / TUNING.reversedShare);
}
