// Small solids of revolution that stand on a target. They are drawn from its pose, as WebGL would draw them.
import type { Pose, Size } from 'ocellus';
import { polygon, type Pen, type Point } from './pen';

type Vector = number[];

/** A ring of the outline, from the ground up. The colour is that of the band which ends at it. */
type Ring = [radius: number, height: number, colour: Vector];

interface Facet {
  corners: Vector[];
  normal: Vector;
  colour: Vector;
}

const [WHITE, RED, SLATE, GOLD] = [
  [250, 248, 240],
  [232, 72, 60],
  [62, 78, 88],
  [255, 210, 77],
];
const [BARK, LEAF, LIME, BLUE] = [
  [140, 94, 60],
  [40, 168, 110],
  [92, 212, 140],
  [70, 150, 235],
];

const TO_LIGHT = [-0.48, -0.42, 0.77];

// prettier-ignore
const FIGURES = [
  // A lighthouse, a fir and a hut.
  turn(14, [
    [0.24, 0, SLATE], [0.24, 0.05, SLATE], [0.18, 0.05, SLATE], [0.165, 0.2, WHITE], [0.15, 0.35, RED],
    [0.135, 0.5, WHITE], [0.12, 0.65, RED], [0.17, 0.68, SLATE], [0.17, 0.71, SLATE], [0.09, 0.71, WHITE],
    [0.09, 0.83, GOLD], [0.13, 0.83, RED], [0, 0.96, RED],
  ]),
  turn(8, [
    [0.06, 0, BARK], [0.06, 0.18, BARK], [0.32, 0.18, LEAF], [0.13, 0.45, LEAF], [0.25, 0.45, LEAF],
    [0.08, 0.7, LIME], [0.17, 0.7, LEAF], [0, 1, LIME],
  ]),
  turn(4, [[0.3, 0, WHITE], [0.3, 0.08, SLATE], [0.3, 0.38, WHITE], [0.39, 0.38, BLUE], [0, 0.72, BLUE]]),
];

function dot(a: Vector, b: Vector): number {
  return a.reduce((sum, part, i) => sum + part * b[i], 0);
}

function turn(sides: number, rings: Ring[]): Facet[] {
  const at = (side: number, radius: number, z: number): Vector => {
    const angle = (2 * Math.PI * (side + 0.5)) / sides;
    return [radius * Math.cos(angle), radius * Math.sin(angle), z];
  };
  return rings.slice(1).flatMap(([top, to, colour], i) => {
    const [bottom, from] = rings[i];
    const [outward, upward] = [to - from, (bottom - top) * Math.cos(Math.PI / sides)];
    const length = Math.hypot(outward, upward);
    return Array.from({ length: sides }, (_, side) => ({
      corners: [at(side, bottom, from), at(side + 1, bottom, from), at(side + 1, top, to), at(side, top, to)],
      normal: at(side + 0.5, outward / length, upward / length),
      colour,
    }));
  });
}

/** A 4×4 matrix, column by column, times a vector. */
function apply(matrix: number[], vector: Vector): Vector {
  return [0, 1, 2, 3].map((row) => vector.reduce((sum, part, i) => sum + part * matrix[4 * i + row], 0));
}

/** `size` is the figure's height, in widths of the target. */
export function drawFigure(pen: Pen, index: number, pose: Pose, size: number, frame: Size): void {
  const toCamera = (point: Vector): Vector => apply(pose.modelView, [...point.map((part) => size * part), 1]);
  const toFrame = (point: Vector): Point => {
    const [x, y, , w] = apply(pose.projection, toCamera(point));
    return [((1 + x / w) * frame.width) / 2, ((1 - y / w) * frame.height) / 2];
  };
  const facets = FIGURES[index % FIGURES.length].filter(({ corners }) =>
    corners.every((corner) => toCamera(corner)[2] < 0),
  );

  const shadow = new Path2D();
  const toGround = (point: Vector): Point =>
    toFrame(point.map((part, axis) => part - (TO_LIGHT[axis] * point[2]) / TO_LIGHT[2]));
  for (const { corners, normal } of facets) {
    if (dot(normal, TO_LIGHT) > 0) shadow.addPath(polygon(corners.map(toGround)));
  }
  pen.fill(shadow, '#000', 0.4);

  // The camera is above the target, so facets in their order, from the ground up, cover each other rightly.
  for (const { corners, normal, colour } of facets) {
    if (dot(apply(pose.modelView, normal), toCamera(corners[0])) >= 0) continue;
    const light = 0.72 + 0.34 * dot(normal, TO_LIGHT);
    const ink = `rgb(${colour.map((level) => Math.round(light * level))})`;
    const path = polygon(corners.map(toFrame));
    pen.fill(path, ink);
    pen.stroke(path, ink, 0.6);
  }
}
