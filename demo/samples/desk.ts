// A wooden desk with things laid on it, filmed by a camera that sways above it.
import type { Size } from 'ocellus';
import type { Point } from '../drawing/pen';
import type { Input } from '../inputs/input';
import { contextOf, newCanvas } from '../page/dom';
import { animate } from './animation';

// The wood repeats, and with it the sheets, which at this size stay out of sight.
const DESK = { width: 2200, height: 2200 };
const PLANK_WIDTH = 200;

// The focal length over the frame's longer side, for the 65 degrees that the trackers assume.
const FOCAL_LENGTH = 0.5 / Math.tan((65 / 2) * (Math.PI / 180));

/** Something flat. Its middle is at `at`, from the middle of the desk, and it is turned by `turn` radians. */
export interface Sheet {
  picture: HTMLCanvasElement;
  at: Point;
  turn: number;
}

/** The camera looks at the middle of the desk. Angles are in radians, and a `pitch` of 0 is straight down. */
export interface Viewpoint {
  pitch: number;
  yaw: number;
  distance: number;
}

export function layDesk(sheets: Sheet[]): HTMLCanvasElement {
  const desk = newCanvas(DESK);
  const context = contextOf(desk);
  drawWood(context);
  for (const { picture, at, turn } of sheets) {
    context.save();
    context.translate(DESK.width / 2 + at[0], DESK.height / 2 + at[1]);
    context.rotate(turn);
    Object.assign(context, { shadowColor: '#0008', shadowBlur: 12, shadowOffsetY: 4 });
    context.drawImage(picture, -picture.width / 2, -picture.height / 2);
    context.restore();
  }
  return desk;
}

function drawWood(context: CanvasRenderingContext2D): void {
  // The same on every visit, from 0 to 1.
  const noise = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;
  for (let y = 0; y < DESK.height; y += 2) {
    const plank = noise(Math.floor(y / PLANK_WIDTH) + 1);
    const lightness = y % PLANK_WIDTH === 0 ? 21 : 29 + 4 * plank + 1.2 * Math.sin(y / 9) + 3 * noise(y);
    context.fillStyle = `hsl(${24 + 4 * plank} 38% ${lightness}%)`;
    context.fillRect(0, y, DESK.width, 2);
  }
}

export function filmDesk(
  name: string,
  desk: HTMLCanvasElement,
  frame: Size,
  viewpointAt: (seconds: number) => Viewpoint,
): Input {
  const wood = contextOf(desk).createPattern(desk, 'repeat') as CanvasPattern;
  return animate(name, frame, (context, seconds) => {
    context.fillStyle = wood;
    drawInPerspective(context, viewpointAt(seconds));
  });
}

/** Where a point of the desk is in the frame. */
export function seenAt([x, y]: Point, { pitch, yaw, distance }: Viewpoint, { width, height }: Size): Point {
  const [across, along] = [x * Math.cos(yaw) - y * Math.sin(yaw), x * Math.sin(yaw) + y * Math.cos(yaw)];
  const scale = (FOCAL_LENGTH * Math.max(width, height)) / (distance - along * Math.sin(pitch));
  return [width / 2 + scale * across, height / 2 + scale * along * Math.cos(pitch)];
}

/** A canvas has no perspective, but each row of a level camera's frame sees the desk at one distance. */
function drawInPerspective(context: CanvasRenderingContext2D, { pitch, yaw, distance }: Viewpoint): void {
  const { width, height } = context.canvas;
  const focal = FOCAL_LENGTH * Math.max(width, height);
  for (let row = 0; row < height; row++) {
    const slope = (row + 0.5 - height / 2) / focal;
    const along = (distance * slope) / (Math.cos(pitch) + slope * Math.sin(pitch));
    const depth = distance - along * Math.sin(pitch);
    context.resetTransform();
    context.beginPath();
    context.rect(0, row, width, 1);
    // The path is already laid, so this moves only the pattern that fills it.
    context.translate(width / 2, row + 0.5);
    context.scale(focal / depth, (focal * distance * Math.cos(pitch)) / depth ** 2);
    context.translate(0, -along);
    context.rotate(yaw);
    context.translate(-DESK.width / 2, -DESK.height / 2);
    context.fill();
  }
}
