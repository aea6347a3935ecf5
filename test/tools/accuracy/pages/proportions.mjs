// How often a page's proportions are over 5% off when the lens is not known. No picture is needed, only corners.
import { pageFrom } from 'ocellus';
import { seededRandom } from '../../../conformance/inputs.mjs';
import { cornersSeen, fovOf, FRAME } from '../../../scenes/page/corners.mjs';
import { dice } from '../../../scenes/page/print.mjs';
import { startTable } from '../../../support/text-table.mjs';

const PAGES = 500;
// In millimetres on film. The last is given as `fov`, which shows what the corners' errors alone cost.
const LENSES = [
  ['A phone, 23 to 28 mm', 23, 28],
  ['Older or cropped, 28 to 38 mm', 28, 38],
  ['Ultra-wide, 13 to 16 mm', 13, 16],
  ['Long, 48 to 77 mm', 48, 77],
  ['Any, given as fov', 13, 77, true],
];
// The ranges of the tilt and of its axis, in degrees.
const LEANS = {
  'Up to 20°': [
    [0, 20],
    [0, 90],
  ],
  '20 to 45°, askew': [
    [20, 45],
    [15, 75],
  ],
  '20 to 30°, about a side': [
    [20, 30],
    [-3, 3],
  ],
  '30 to 45°, about a side': [
    [30, 45],
    [-3, 3],
  ],
};
// The most that a corner is off, in pixels: on flat pages, and on curled ones.
const CORNER_ERRORS = [1, 1, 3, 8];

/** Two pages in three are A4, Letter or a bank card. */
function errorOf(roll, [, shortest, longest, isKnown], [tilts, axes]) {
  const { between, chance, pick } = roll;
  const elongation = chance(2 / 3) ? pick([Math.SQRT2, 11 / 8.5, 85.6 / 53.98]) : 3 ** between(0, 1);
  const [aspect, millimetres] = [elongation ** pick([1, -1]), between(shortest, longest)];
  const view = {
    aspect,
    millimetres,
    tilt: between(...tilts),
    axis: between(...axes),
    size: between(0.35, 0.7),
  };
  const most = pick(CORNER_ERRORS);
  const corners = cornersSeen(view).map(({ x, y }) => ({
    x: x + between(-most, most),
    y: y + between(-most, most),
  }));
  const { width, height } = pageFrom(corners, FRAME, isKnown ? { fov: fovOf(millimetres) } : {});
  return Math.abs(width / height / aspect - 1);
}

export function measureProportions() {
  const roll = dice(seededRandom(7));
  const row = startTable(['Proportions over 5% off, by lens', ...Object.keys(LEANS)]);
  for (const lens of LENSES) {
    const shares = Object.values(LEANS).map((lean) => {
      const errors = Array.from({ length: PAGES }, () => errorOf(roll, lens, lean));
      return `${Math.round((100 * errors.filter((error) => error > 0.05).length) / PAGES)}%`;
    });
    row([lens[0], ...shares]);
  }
}
