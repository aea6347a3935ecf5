// The tracking view's sample: a print that drifts, turns and tilts in front of a photo.
import type { Size } from 'ocellus';
import { contextOf, newCanvas, nextPaint } from '../page/dom';
import type { Input, Picture } from './input';

const FRAME = { width: 768, height: 512 };
const PRINT_SIDE = 420;
const MARGIN = 12;

// A slow device sees a slower poster, and a pause does not make it jump.
const LONGEST_STEP_SECONDS = 0.05;

export function movingPoster(target: Picture, background: Picture): Input {
  const print = printOf(target);
  const picture = newCanvas(FRAME);
  const tilted = newCanvas({ width: FRAME.height, height: FRAME.height });
  const context = contextOf(picture);
  let [seconds, lastTime] = [0, 0];

  const draw = (): void => {
    const wave = (rate: number, phase = 0): number => Math.sin(rate * seconds + phase);
    drawTilted(tilted, print, 0.68 + 0.14 * wave(0.5), 0.65 * wave(0.8, 0.7));
    context.resetTransform();
    context.drawImage(background, 0, 0, FRAME.width, FRAME.height);
    context.translate(FRAME.width * (0.5 + 0.25 * wave(0.45, 0.5)), FRAME.height * (0.5 + 0.1 * wave(0.7)));
    context.rotate(0.5 * wave(0.35, 0.3));
    context.drawImage(tilted, -tilted.width / 2, -tilted.height / 2);
  };
  const advance = async (signal: AbortSignal): Promise<void> => {
    await nextPaint();
    if (signal.aborted) return;
    const time = performance.now() / 1000;
    seconds += Math.min(time - lastTime, LONGEST_STEP_SECONDS);
    lastTime = time;
    draw();
  };
  draw();
  return { kind: 'sample', name: 'A moving print', picture, motion: { advance } };
}

function printOf(target: Picture): HTMLCanvasElement {
  const scale = (PRINT_SIDE - 2 * MARGIN) / Math.max(target.width, target.height);
  const [width, height] = [target.width, target.height].map((side) => Math.ceil(scale * side));
  const print = newCanvas({ width: width + 2 * MARGIN, height: height + 2 * MARGIN });
  const context = Object.assign(contextOf(print), { fillStyle: '#fff', imageSmoothingQuality: 'high' });
  context.fillRect(0, 0, print.width, print.height);
  context.drawImage(target, MARGIN, MARGIN, width, height);
  return print;
}

/** A canvas has no perspective, but a print that turns about its upright axis keeps its columns upright. */
function drawTilted(
  canvas: HTMLCanvasElement,
  print: Size & CanvasImageSource,
  scale: number,
  yaw: number,
): void {
  const context = contextOf(canvas);
  const middle = canvas.width / 2;
  const recession = Math.sin(yaw) / FRAME.width;
  const offsetAt = (column: number): number =>
    (column - middle) / (Math.cos(yaw) - (column - middle) * recession);
  context.clearRect(0, 0, canvas.width, canvas.height);
  for (let column = 0; column < canvas.width; column++) {
    const [left, right] = [column, column + 1].map((edge) => print.width / 2 + offsetAt(edge) / scale);
    if (right < 0 || left > print.width) continue;
    const height = (scale * print.height) / (1 + offsetAt(column + 0.5) * recession);
    context.drawImage(print, left, 0, right - left, print.height, column, middle - height / 2, 1, height);
  }
}
