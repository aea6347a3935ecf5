// The Scanner view's sample: an A4 leaflet on a desk, half in shadow.
import type { Point } from '../drawing/pen';
import type { Input } from '../inputs/input';
import { contextOf, newCanvas } from '../page/dom';
import { filmDesk, layDesk } from './desk';

const FRAME = { width: 880, height: 880 };
const PAGE = { width: 630, height: 891 };
const MARGIN = 58;
const [MOVE_SECONDS, REST_SECONDS] = [2, 0.8];
const [INK, TEAL, ORANGE] = ['#1c2322', '#0a605c', '#b8480f'];

const PARAGRAPH = [
  'An ocellus is a simple eye, with a single lens. Bees',
  'and dragonflies have three, on top of the head.',
  'They form no sharp picture, but they are quick: they',
  'find the horizon, and keep the insect level in flight.',
];
const TABLE = [
  ['Animal', 'Ocelli'],
  ['Honey bee', '3'],
  ['Dragonfly', '3'],
  ['Cockroach', '2'],
];

export function leafletOnDesk(): Input {
  const desk = layDesk([{ picture: leaflet(), at: [0, -40], turn: 0 }]);
  const context = contextOf(desk);
  const [x, y, reach] = [desk.width / 2 + 380, desk.height / 2 + 450, 720];
  const shadow = context.createRadialGradient(x, y, 200, x, y, reach);
  shadow.addColorStop(0, '#1a100866');
  shadow.addColorStop(1, '#1a100800');
  context.fillStyle = shadow;
  context.fillRect(x - reach, y - reach, 2 * reach, 2 * reach);
  return filmDesk('A leaflet on a desk', desk, FRAME, (seconds) => {
    const way = movesMadeBy(seconds);
    return {
      pitch: 0.42 + 0.1 * Math.sin(2 * way),
      yaw: 0.26 * Math.sin(2.4 * way - 0.9),
      distance: 960 + 30 * Math.sin(1.3 * way),
    };
  });
}

/** The camera moves and rests by turns, as a hand does. Each move starts and ends gently. */
function movesMadeBy(seconds: number): number {
  const period = MOVE_SECONDS + REST_SECONDS;
  const share = Math.min(1, (seconds % period) / MOVE_SECONDS);
  return Math.floor(seconds / period) + Math.sin((share * Math.PI) / 2) ** 2;
}

function leaflet(): HTMLCanvasElement {
  const page = newCanvas(PAGE);
  const context = contextOf(page);
  const width = PAGE.width - 2 * MARGIN;
  const write = (text: string, y: number, font: string, ink = INK, x = MARGIN): void => {
    Object.assign(context, { font: `${font} Georgia, 'Times New Roman', serif`, fillStyle: ink });
    context.fillText(text, x, y, width);
  };
  context.fillStyle = '#f7f4ec';
  context.fillRect(0, 0, PAGE.width, PAGE.height);

  write('FIELD NOTES', 88, 'bold 20px', ORANGE);
  write('The little eye', 158, 'bold 64px', TEAL);
  PARAGRAPH.forEach((line, i) => write(line, 222 + 34 * i, '24px'));
  drawBee(context, [PAGE.width / 2, 495]);
  TABLE.forEach(([animal, count], i) => {
    const [y, font] = [672 + 46 * i, i === 0 ? 'bold 25px' : '25px'];
    write(animal, y, font);
    write(count, y, font, INK, 430);
    context.fillRect(MARGIN, y + 13, width, i === 0 ? 3 : 1.5);
  });
  return page;
}

/** A bee's head from the front: the outline and feelers, two compound eyes and three ocelli. */
export function drawBee(context: CanvasRenderingContext2D, middle: Point): void {
  const oval = (x: number, y: number, across: number, down: number, turn: number, ink: string): void => {
    context.beginPath();
    context.ellipse(x, y, across, down, turn, 0, 2 * Math.PI);
    context.fillStyle = ink;
    context.fill();
  };
  context.save();
  context.translate(...middle);
  Object.assign(context, { strokeStyle: INK, lineWidth: 4, lineCap: 'round' });
  context.stroke(new Path2D('M0-90C130-90 130 40 0 110C-130 40-130-90 0-90M-18 62Q0 74 18 62'));
  context.stroke(new Path2D('M-14 10Q-40-130-150-110M14 10Q40-130 150-110'));
  for (const side of [-1, 1]) oval(70 * side, -6, 22, 50, 0.25 * side, TEAL);
  for (const side of [-1, 0, 1]) oval(16 * side, side ? -70 : -48, 8, 8, 0, ORANGE);
  context.restore();
}
