// A sample that is drawn as it plays.
import type { Size } from 'ocellus';
import type { Input } from '../inputs/input';
import { Motion } from '../inputs/motion';
import { contextOf, newCanvas, nextPaint } from '../page/dom';

// A slow device sees slower motion, and a pause does not make it jump.
const LONGEST_STEP_SECONDS = 0.06;

// No faster than a camera, whatever the screen's rate.
const SHORTEST_STEP_SECONDS = 0.03;

export function animate(
  name: string,
  frame: Size,
  draw: (context: CanvasRenderingContext2D, seconds: number) => void,
): Input {
  const [next, picture] = [newCanvas(frame), newCanvas(frame)];
  let [seconds, lastTime] = [0, 0];

  const wait = async (): Promise<void> => {
    let time: number;
    do {
      await nextPaint();
      time = performance.now() / 1000;
    } while (time - lastTime < SHORTEST_STEP_SECONDS);
    seconds += Math.min(time - lastTime, LONGEST_STEP_SECONDS);
    lastTime = time;
  };
  // Browsers put drawing off until a canvas is read. The copy keeps that time out of the library's.
  const take = (): void => {
    draw(contextOf(next), seconds);
    contextOf(picture).drawImage(next, 0, 0);
  };
  take();
  return { kind: 'sample', name, picture, motion: new Motion({ wait, take, time: () => 1000 * seconds }) };
}
