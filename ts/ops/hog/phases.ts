// Arm Compute Library's 8-bit phase. It is a step function, so only a table is the same on every device.
import type { Grid } from './grid';

const tables = new Map<boolean, Uint8Array>();

/**
 * Twice the phase of the gradient (x, y), at 256y + x, for x and y from 0 to 255. Signed phases are rounded
 * 256ths of a turn. Unsigned ones are truncated degrees, and the entry is odd unless the degree is exact, so
 * that an entry mirrored into another quadrant still halves to the right phase.
 */
export function doubledPhases(signed: boolean): Uint8Array {
  const table =
    tables.get(signed) ??
    new Uint8Array(256 * 256).map((_, i) => {
      const halfTurns = Math.atan2(i >> 8, i & 255) / Math.PI;
      if (signed) return 2 * Math.round(128 * halfTurns);
      return Math.floor(180 * halfTurns + 1e-9) + Math.ceil(180 * halfTurns - 1e-9);
    });
  tables.set(signed, table);
  return table;
}

/** The library spreads its 256 signed phases over the bins as if there were 255. */
export function binsPerPhase({ bins, signed }: Grid): number {
  return bins / (signed ? 255 : 180);
}
