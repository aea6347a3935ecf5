// OpenCV's groupRectangles. It compares every pair of boxes; a k-d tree gives its answer in near-linear time.
import { roundHalfEven } from '../../base/rectangles';
import type { Box } from './poses';

const EPSILON = 0.2;

/** How far each edge of two similar boxes may differ, given the smaller width and the smaller height. */
const tolerance = (width: number, height: number): number => EPSILON * (width + height) * 0.5;

// A box is a point of these coordinates. The tree splits on the four edges, and bounds all seven.
const [LEFT, TOP, RIGHT, BOTTOM, WIDTH, HEIGHT, NEIGHBORS, EDGES, AXES] = [0, 1, 2, 3, 4, 5, 6, 4, 7];

/** Some of the boxes, by index. It splits when first asked. */
class Branch {
  readonly low: number[] = [];
  readonly high: number[] = [];
  /** The most that an edge varies among them, and which edge that is. */
  readonly spread: number = 0;
  private readonly axis: number = LEFT;
  private split?: Branch[];

  constructor(
    private readonly points: Int32Array,
    readonly members: Int32Array,
  ) {
    for (let axis = 0; axis < AXES; axis++) {
      let low = points[members[0] * AXES + axis];
      let high = low;
      for (let i = 1; i < members.length; i++) {
        const value = points[members[i] * AXES + axis];
        low = Math.min(low, value);
        high = Math.max(high, value);
      }
      this.low.push(low);
      this.high.push(high);
      if (axis < EDGES && high - low > this.spread) [this.spread, this.axis] = [high - low, axis];
    }
  }

  /** Needs a spread above zero. */
  halves(): Branch[] {
    if (this.split) return this.split;
    const { points, members, axis } = this;
    const middle = this.low[axis] + this.spread / 2;
    let count = 0;
    for (let i = 0; i < members.length; i++) {
      const member = members[i];
      if (points[member * AXES + axis] > middle) continue;
      members[i] = members[count];
      members[count++] = member;
    }
    const parts = [members.subarray(0, count), members.subarray(count)];
    return (this.split = parts.map((part) => new Branch(points, part)));
  }

  /** Whether every two of its boxes are similar. */
  get isTight(): boolean {
    return this.spread <= tolerance(this.low[WIDTH], this.low[HEIGHT]);
  }
}

/** Each box is first enlarged on every side by this share of its size. */
function treeOf(boxes: Box[], margin: number): Branch {
  const points = new Int32Array(boxes.length * AXES);
  boxes.forEach(({ x, y, width, height, neighbors }, i) => {
    const [dx, dy] = [roundHalfEven(width * margin), roundHalfEven(height * margin)];
    points.set([x - dx, y - dy, x + width + dx, y + height + dy, width, height, neighbors], i * AXES);
  });
  return new Branch(
    points,
    new Int32Array(boxes.length).map((_, i) => i),
  );
}

/** Returns a function that names one box of each connected set of similar boxes. */
function connect(boxes: Box[]): (box: number) => number {
  const parents = new Int32Array(boxes.length).map((_, i) => i);
  const rootOf = (box: number): number => {
    while (parents[box] !== box) box = parents[box] = parents[parents[box]];
    return box;
  };

  const joinAcross = (a: Branch, b: Branch): void => {
    const reach = tolerance(Math.min(a.high[WIDTH], b.high[WIDTH]), Math.min(a.high[HEIGHT], b.high[HEIGHT]));
    for (let edge = 0; edge < EDGES; edge++) {
      if (a.low[edge] - b.high[edge] > reach || b.low[edge] - a.high[edge] > reach) return;
    }
    // One similar pair is enough to join two tight branches, which is what makes crowds cheap.
    if (a.isTight && b.isTight && rootOf(a.members[0]) === rootOf(b.members[0])) return;
    if (a.spread < b.spread) for (const half of b.halves()) joinAcross(a, half);
    else if (a.spread > 0) for (const half of a.halves()) joinAcross(half, b);
    else parents[rootOf(a.members[0])] = rootOf(b.members[0]);
  };
  const joinWithin = (branch: Branch): void => {
    if (branch.isTight) return branch.members.forEach((box) => (parents[box] = branch.members[0]));
    const [a, b] = branch.halves();
    joinWithin(a);
    joinWithin(b);
    joinAcross(a, b);
  };

  joinWithin(treeOf(boxes, 0));
  return rootOf;
}

/** Whether a group lies inside another of `branch`, which outweighs it. */
function isNested(group: Box, index: number, branch: Branch): boolean {
  const { x, y, width, height, neighbors } = group;
  const { low, high, members } = branch;
  if (low[LEFT] > x || low[TOP] > y || high[RIGHT] < x + width || high[BOTTOM] < y + height) return false;
  if (neighbors >= 3 && high[NEIGHBORS] <= neighbors) return false;
  if (branch.spread > 0) return branch.halves().some((half) => isNested(group, index, half));
  return members.length > 1 || members[0] !== index;
}

/**
 * Averages each set of more than `minNeighbors` similar windows, and drops those that lie inside stronger
 * ones. `precision` rounds each step of the average. The order of the result is arbitrary.
 */
export function groupBoxes(
  windows: Box[],
  minNeighbors: number,
  precision: (value: number) => number,
): Box[] {
  if (windows.length === 0) return windows;
  const rootOf = connect(windows);
  const sums = new Map<number, Box & { angles: number[] }>();
  windows.forEach((window, i) => {
    const sum = sums.get(rootOf(i));
    if (!sum) return void sums.set(rootOf(i), { ...window, angles: [window.angle] });
    sum.x += window.x;
    sum.y += window.y;
    sum.width += window.width;
    sum.height += window.height;
    sum.angles.push(window.angle);
    sum.score = Math.max(sum.score, window.score);
    sum.neighbors++;
  });

  const groups = [...sums.values()].filter(({ neighbors }) => neighbors > minNeighbors);
  for (const group of groups) {
    // The median, because a few windows are accepted by chance at any angle.
    group.angle = new Int8Array(group.angles).sort()[group.neighbors >> 1];
    for (const key of ['x', 'y', 'width', 'height'] as const) {
      group[key] = roundHalfEven(precision(precision(group[key]) * precision(1 / group.neighbors)));
    }
  }
  const enlarged = treeOf(groups, EPSILON);
  return groups.filter((group, i) => !isNested(group, i, enlarged));
}
