// The mean and covariance of a set of points.

export interface Scatter {
  /** The mean. */
  x: number;
  y: number;
  /** The covariance. */
  xx: number;
  xy: number;
  yy: number;
  /** The standard deviations along the principal axes. */
  long: number;
  short: number;
}

/** Of the points that start at these places in `numbers`. */
export function scatterOf(numbers: ArrayLike<number>, places: number[]): Scatter {
  const count = places.length;
  const scatter = { x: 0, y: 0, xx: 0, xy: 0, yy: 0, long: 0, short: 0 };
  for (const at of places) {
    scatter.x += numbers[at] / count;
    scatter.y += numbers[at + 1] / count;
  }
  for (const at of places) {
    const x = numbers[at] - scatter.x;
    const y = numbers[at + 1] - scatter.y;
    scatter.xx += (x * x) / count;
    scatter.xy += (x * y) / count;
    scatter.yy += (y * y) / count;
  }
  const { xx, xy, yy } = scatter;
  const gap = Math.hypot(xx - yy, 2 * xy);
  scatter.long = Math.sqrt((xx + yy + gap) / 2);
  scatter.short = Math.sqrt(Math.max(0, xx + yy - gap) / 2);
  return scatter;
}

/** Of these places, that of the point with the greatest leverage: it does most to keep the rest off one line. */
export function outermost(numbers: ArrayLike<number>, places: number[], scatter: Scatter): number {
  let found = places[0];
  let greatest = 0;
  for (const at of places) {
    const x = numbers[at] - scatter.x;
    const y = numbers[at + 1] - scatter.y;
    const leverage = scatter.yy * x * x - 2 * scatter.xy * x * y + scatter.xx * y * y;
    if (leverage <= greatest) continue;
    found = at;
    greatest = leverage;
  }
  return found;
}

/** The distance from the mean in standard deviations, after `blur` has been added to them in all directions. */
export function mahalanobis(scatter: Scatter, blur = 0): (x: number, y: number) => number {
  const [xx, xy, yy] = [scatter.xx + blur ** 2, scatter.xy, scatter.yy + blur ** 2];
  return (atX, atY) => {
    const x = atX - scatter.x;
    const y = atY - scatter.y;
    return Math.sqrt((yy * x * x - 2 * xy * x * y + xx * y * y) / (xx * yy - xy * xy));
  };
}

export function scatterOfPoints(points: number[][]): Scatter {
  // `flat` is many times slower.
  const numbers: number[] = [];
  for (const point of points) numbers.push(point[0], point[1]);
  return scatterOf(
    numbers,
    points.map((_, i) => 2 * i),
  );
}
