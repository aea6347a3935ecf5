// The Faces view's sample: framed portraits on a wall, and a print that swings on a string in front of them.
// It leans, and it hides the others in turn, which a tracker has to see through.
import type { Rect, Size } from 'ocellus';
import astronaut from 'photos/astronaut.png';
import cameraman from 'photos/camera.png';
import composites from 'photos/composites.jpg';
import type { Point } from '../drawing/pen';
import type { Input, Picture } from '../inputs/input';
import { openSample } from '../inputs/stills';
import { contextOf, newCanvas } from '../page/dom';
import { animate } from './animation';

const FRAME = { width: 896, height: 504 };

// The camera drifts this many pixels to each side.
const DRIFT = 28;

// The print hangs from this far above the frame, in pixels, and swings this many radians to each side.
const PIVOT_HEIGHT = 240;
const STRING_LENGTH = 490;
const WIDEST_SWING = 0.5;
const SWING_SECONDS = 8;

const MOUNT = '#f6f1e6';

// Room for a shadow around a picture, in pixels.
const SHADOW_ROOM = 40;

/** composites.jpg has two rows of five faces, 200 pixels apart. */
const composite = (column: number, row: number): Rect => ({
  x: 200 * column + 38,
  y: 200 * row + 16,
  width: 124,
  height: 156,
});

export async function portraitsOnWall(): Promise<Input> {
  const [inColour, inProfile, faces] = await Promise.all(
    [astronaut, cameraman, composites].map(async (url) => (await openSample('', url)).picture),
  );
  const wall = paintWall([
    [mounted(faces, composite(0, 0), 1.15, '#2a1c14'), [150, 130]],
    [mounted(inProfile, { x: 110, y: 44, width: 230, height: 190 }, 1, '#b98a4a'), [476, 128]],
    [mounted(faces, composite(3, 1), 1.15, '#2a1c14'), [802, 130]],
    [mounted(faces, composite(1, 1), 1.05, '#b98a4a'), [204, 378]],
    [mounted(faces, composite(4, 0), 1.05, '#b98a4a'), [748, 378]],
  ]);
  const print = mounted(inColour, { x: 134, y: 4, width: 184, height: 230 }, 0.88);

  return animate('Portraits on a wall', FRAME, (context, seconds) => {
    const drift = DRIFT * Math.sin(0.5 * seconds);
    context.resetTransform();
    context.drawImage(wall, Math.round(drift) - DRIFT, 0);
    context.translate(FRAME.width / 2 + 1.4 * drift, -PIVOT_HEIGHT);
    context.rotate(WIDEST_SWING * Math.sin((2 * Math.PI * seconds) / SWING_SECONDS - 0.3));
    context.drawImage(print, -print.width / 2, STRING_LENGTH - SHADOW_ROOM + 26);
    context.fillStyle = '#d9c9a3';
    context.fillRect(-1, 0, 2, STRING_LENGTH + 20);
    context.fillRect(-6, STRING_LENGTH + 10, 12, 28);
  });
}

/** Each picture comes with the place of its middle. */
function paintWall(pictures: [HTMLCanvasElement, Point][]): HTMLCanvasElement {
  const wall = newCanvas({ width: FRAME.width + 2 * DRIFT, height: FRAME.height });
  const context = contextOf(wall);
  const light = context.createRadialGradient(wall.width / 2, 120, 60, wall.width / 2, 200, 620);
  light.addColorStop(0, '#3f7078');
  light.addColorStop(1, '#1b363d');
  context.fillStyle = light;
  context.fillRect(0, 0, wall.width, wall.height);
  for (const [picture, [x, y]] of pictures)
    context.drawImage(picture, x - (picture.width >> 1), y - (picture.height >> 1));
  return wall;
}

/** A part of a photo with a border and a shadow, and in a frame of `wood` if that colour is given. */
function mounted(photo: Picture, part: Rect, scale: number, wood?: string): HTMLCanvasElement {
  const [width, height] = [part.width, part.height].map((side) => Math.round(scale * side));
  const withBorder = (border: number): Size => ({ width: width + 2 * border, height: height + 2 * border });
  const [mountWidth, frameWidth] = [9, wood ? 7 : 0];
  const inset = SHADOW_ROOM + mountWidth + frameWidth;
  const canvas = newCanvas(withBorder(inset));
  const context = contextOf(canvas);
  const fill = (border: number, fillStyle: string): void => {
    const size = withBorder(border);
    Object.assign(context, { fillStyle }).fillRect(inset - border, inset - border, size.width, size.height);
  };
  Object.assign(context, { shadowColor: '#0009', shadowBlur: wood ? 10 : 24, shadowOffsetY: wood ? 4 : 12 });
  fill(mountWidth + frameWidth, wood ?? MOUNT);
  context.shadowColor = 'transparent';
  fill(mountWidth, MOUNT);
  // The paper's warm white shows through.
  Object.assign(context, { globalCompositeOperation: 'multiply', imageSmoothingQuality: 'high' });
  context.drawImage(photo, part.x, part.y, part.width, part.height, inset, inset, width, height);
  return canvas;
}
