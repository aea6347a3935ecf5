// Draws a HOG descriptor as a star of strokes for each cell.
import type { HogDescriptor } from 'ocellus';
import { INKS, type Pen } from './pen';

// Strokes are drawn in this many batches, one for each brightness.
const SHADES = 8;

// Cells that would be smaller than this on screen, in CSS pixels, share a star.
const LEAST_STAR_SIDE = 9;

// Weaker votes than this share of the strongest are not drawn.
const FAINTEST = 0.3;

/** Blocks must have two by two cells, and lie one cell apart. `cellSide` is in the picture's pixels. */
interface Geometry {
  cellSide: number;
  variant: 'opencv' | 'acl';
  signed: boolean;
}

export function drawGlyphs(pen: Pen, hog: HogDescriptor, { cellSide, variant, signed }: Geometry): void {
  const bins = hog.blockLength / 4;
  const cellsInStar = Math.ceil((LEAST_STAR_SIDE * pen.pixel) / cellSide);
  const { votes, across } = pool(hog, variant, cellsInStar);
  // A few very sharp edges must not dim all the others.
  const bright = votes.slice().sort()[Math.floor(0.99 * votes.length)] || 1;
  const side = cellsInStar * cellSide;
  const [reach, backReach] = [0.48 * side, signed ? 0 : 0.48 * side];
  const paths = Array.from({ length: SHADES }, () => new Path2D());

  votes.forEach((vote, i) => {
    const shade = Math.min(SHADES - 1, Math.floor(SHADES * ((vote / bright - FAINTEST) / (1 - FAINTEST))));
    if (shade <= 0) return;
    const star = Math.floor(i / bins);
    const [x, y] = [(star % across) + 0.5, Math.floor(star / across) + 0.5].map((at) => at * side);
    const gradient = (((i % bins) + (variant === 'acl' ? -0.5 : 0.5)) / bins) * (signed ? 2 : 1) * Math.PI;
    const [alongX, alongY] = [-Math.sin(gradient), Math.cos(gradient)];
    paths[shade].moveTo(x - backReach * alongX, y - backReach * alongY);
    paths[shade].lineTo(x + reach * alongX, y + reach * alongY);
  });

  const width = Math.min(2, side / pen.pixel / 7.5);
  paths.forEach((path, shade) =>
    pen.faded(shade / (SHADES - 1), () =>
      pen.stroke(path, shade === SHADES - 1 ? '#e6fff8' : INKS[0], width),
    ),
  );
}

/** Sums the histograms of each star's cells, over all the blocks that hold them, as [row][column][bin]. */
function pool(
  { descriptor, blocksX, blocksY, blockLength }: HogDescriptor,
  variant: Geometry['variant'],
  cellsInStar: number,
): { votes: Float32Array; across: number } {
  const bins = blockLength / 4;
  const [across, down] = [blocksX, blocksY].map((blocks) => Math.ceil((blocks + 1) / cellsInStar));
  const votes = new Float32Array(across * down * bins);
  // OpenCV's blocks and cells run column by column, and Arm Compute Library's row by row.
  const byColumn = variant === 'opencv';
  const inLine = byColumn ? blocksY : blocksX;
  for (let i = 0; i < 4 * blocksX * blocksY; i++) {
    const line = Math.floor((i >> 2) / inLine) + ((i >> 1) & 1);
    const place = ((i >> 2) % inLine) + (i & 1);
    const column = Math.floor((byColumn ? line : place) / cellsInStar);
    const row = Math.floor((byColumn ? place : line) / cellsInStar);
    for (let bin = 0; bin < bins; bin++)
      votes[(row * across + column) * bins + bin] += descriptor[i * bins + bin];
  }
  return { votes, across };
}
