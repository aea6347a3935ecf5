// From round edges to circles: an edge may be found several times and in several levels, and a ring has two.
import type { EdgeCircle } from '../../../../cpp/built/interface';
import type { Steps } from '../../../base/tasks';
import type { FoundCircle } from './types';

/** A round edge in the pixels of the first level, with the size of a pixel of the level where it was found. */
export interface Edge extends EdgeCircle {
  scale: number;
}

/** Outlines that stay this close are one, given the size of a pixel. */
const sameWithin = (radius: number, scale: number): number => 3 * scale + 0.04 * radius;
const widestStroke = ({ radius, scale }: Edge): number => Math.max(4.5 * scale, 7 + 0.06 * radius);
const echoReach = ({ radius }: FoundCircle): number => 0.6 * radius;
const GROUPS_A_STEP = 1024;

const bestFirst = (a: FoundCircle, b: FoundCircle): number => b.score - a.score;
const centresApart = (a: FoundCircle, b: FoundCircle): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const outlinesApart = (a: FoundCircle, b: FoundCircle): number =>
  centresApart(a, b) + Math.abs(a.radius - b.radius);

/**
 * In the order given, each circle that is still free leads a group, and `choose` picks its members from the free
 * circles whose centres lie within `reachOf` it. A group starts with its leader.
 */
function* group<Circle extends FoundCircle>(
  circles: Circle[],
  reachOf: (leader: Circle) => number,
  choose: (leader: Circle, near: Circle[]) => Circle[],
): Steps<Circle[][]> {
  const byX = [...circles].sort((a, b) => a.x - b.x);
  const [xs, ys] = [Float32Array.from(byX, ({ x }) => x), Float32Array.from(byX, ({ y }) => y)];
  const free = new Map(byX.map((circle, place) => [circle, place]));
  const groups: Circle[][] = [];
  for (const leader of circles) {
    const place = free.get(leader);
    if (place === undefined) continue;
    free.delete(leader);
    const [reach, near] = [reachOf(leader), [] as Circle[]];
    for (const step of [-1, 1]) {
      for (let i = place + step; i >= 0 && i < xs.length && Math.abs(xs[i] - xs[place]) < reach; i += step) {
        const isNear = (xs[i] - xs[place]) ** 2 + (ys[i] - ys[place]) ** 2 < reach * reach;
        if (isNear && free.has(byX[i])) near.push(byX[i]);
      }
    }
    const members = choose(leader, near);
    for (const member of members) free.delete(member);
    if (groups.push([leader, ...members]) % GROUPS_A_STEP === 0) yield;
  }
  return groups;
}

/** An edge lies where its finest level has it, with the best of its scores. */
function* distinctEdges(edges: Edge[]): Steps<Edge[]> {
  const isSame = (leader: Edge, other: Edge): boolean => {
    const mayBeOtherSide = other.scale === leader.scale && other.polarity !== leader.polarity;
    return (
      outlinesApart(leader, other) <
      (mayBeOtherSide ? 1.5 * other.scale : sameWithin(leader.radius, other.scale))
    );
  };
  const groups = yield* group(
    edges.sort((a, b) => a.scale - b.scale || bestFirst(a, b)),
    ({ radius }) => 3 + radius / 2,
    (leader, near) => near.filter((other) => isSame(leader, other)),
  );
  return groups.map((members) => ({ ...members[0], score: Math.max(...members.map(({ score }) => score)) }));
}

/** Two edges close together, which face opposite ways, are the sides of a ring's stroke. */
function* joinSides(edges: Edge[]): Steps<FoundCircle[]> {
  const groups = yield* group(edges, widestStroke, (leader, near) =>
    near
      .filter(
        (other) => other.polarity !== leader.polarity && outlinesApart(leader, other) < widestStroke(leader),
      )
      .sort((a, b) => outlinesApart(leader, a) - outlinesApart(leader, b))
      .slice(0, 1),
  );
  return groups.map(([side, other = side]) => {
    const mean = (key: keyof FoundCircle): number => (side[key] + other[key]) / 2;
    return { x: mean('x'), y: mean('y'), radius: mean('radius'), score: side.score };
  });
}

/** A circle near a better one lives off its edges if it is much weaker, or is half missing and off its centre. */
function isEcho(better: FoundCircle, other: FoundCircle): boolean {
  const isOffCentre = centresApart(better, other) > 0.05 * better.radius;
  return (
    outlinesApart(better, other) < echoReach(better) &&
    (other.score < 0.75 * better.score || (other.score < 0.6 && isOffCentre))
  );
}

/** The best come first. */
export function* circlesFrom(edges: Edge[]): Steps<FoundCircle[]> {
  const circles = yield* joinSides((yield* distinctEdges(edges)).sort(bestFirst));
  const groups = yield* group(circles, echoReach, (leader, near) =>
    near.filter((other) => isEcho(leader, other)),
  );
  return groups.map(([leader]) => leader);
}

/** Drops each circle whose centre is closer than this to that of an earlier one that is kept. */
export function* spacedOut(circles: FoundCircle[], minDistance: number): Steps<FoundCircle[]> {
  const groups = yield* group(
    circles,
    () => minDistance,
    (_, near) => near,
  );
  return groups.map(([leader]) => leader);
}
