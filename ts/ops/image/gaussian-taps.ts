// The taps of a Gaussian in fixed point, as OpenCV chooses and rounds them.

/** With no sigma, the sizes up to 9 have these taps, in 256ths, from the edge up to the centre's neighbour. */
const FIXED_TAPS = [[], [64], [16, 64], [8, 28, 56], [4, 13, 30, 51]];

/** `size` whole numbers that add up to `total`. `size` is odd, and a `sigma` of 0 follows from it. */
export function gaussianTaps(size: number, sigma: number, total: number): number[] {
  let error = 0;
  // Each tap's rounding error is passed inwards, and the centre takes what is left.
  const outer = outerShares(size, sigma).map((share) => {
    const tap = Math.round(share * total + error);
    error += share * total - tap;
    return tap;
  });
  return [...outer, total - 2 * sumOf(outer), ...outer.reverse()];
}

function outerShares(size: number, sigma: number): number[] {
  const reach = size >> 1;
  if (sigma === 0 && reach < FIXED_TAPS.length) return FIXED_TAPS[reach].map((tap) => tap / 256);
  const deviation = sigma || 0.15 * size + 0.35;
  const heights = Array.from({ length: reach }, (_, i) => Math.exp(-0.5 * ((reach - i) / deviation) ** 2));
  const area = 1 + 2 * sumOf(heights);
  return heights.map((height) => height / area);
}

const sumOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0);
