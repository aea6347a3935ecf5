// The Tracking view's sample: prints of its targets on a desk.
import type { Input, Picture } from '../inputs/input';
import { contextOf, newCanvas } from '../page/dom';
import { filmDesk, layDesk, type Sheet } from './desk';

const FRAME = { width: 960, height: 540 };
const PRINT_SIDE = 400;
const MARGIN = 12;
const RING_RADIUS = 320;

export function printsOnDesk(targets: Picture[]): Input {
  const radius = targets.length === 1 ? 0 : RING_RADIUS;
  const side = PRINT_SIDE * Math.min(1, 3.2 / targets.length);
  const sheets = targets.map((target, i): Sheet => {
    const around = (2 * Math.PI * i) / targets.length;
    return {
      picture: printOf(target, side),
      at: [radius * Math.sin(around + 1.05), 0.85 * radius * Math.cos(around + 1.05) - 20],
      turn: 0.14 * Math.cos(2.4 * i + 2),
    };
  });
  return filmDesk('Prints on a desk', layDesk(sheets), FRAME, (seconds) => ({
    pitch: 0.78 + 0.08 * Math.sin(0.6 * seconds),
    yaw: 0.4 * Math.sin(0.4 * seconds + 0.2),
    distance: 700 + 1.3 * radius + 40 * Math.sin(0.3 * seconds),
  }));
}

export function printOf(target: Picture, longerSide: number): HTMLCanvasElement {
  const scale = longerSide / Math.max(target.width, target.height);
  const [width, height] = [target.width, target.height].map((side) => Math.ceil(scale * side));
  const print = newCanvas({ width: width + 2 * MARGIN, height: height + 2 * MARGIN });
  const context = Object.assign(contextOf(print), { fillStyle: '#fff', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, print.width, print.height);
  context.drawImage(target, MARGIN, MARGIN, width, height);
  return print;
}
