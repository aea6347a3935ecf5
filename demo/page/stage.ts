// Fits a scene into the page's big canvas, at the screen's own resolution.
import type { Size } from 'ocellus';
import type { Picture } from '../inputs/input';
import { byId, contextOf } from './dom';
import { Pen } from './pen';

interface Layout extends Size {
  draw(pen: Pen): void;
}

/** `aspect` is the width over the height of the room that there is. */
export type Scene = (aspect: number) => Layout;

// On a phone the stage takes the scene's height, so scenes aim for this shape.
const PHONE = matchMedia('(max-width: 860px)');
const PHONE_ASPECT = 0.95;

const canvas = byId<HTMLCanvasElement>('picture');
let shown: Scene | undefined;

/** One picture, with marks in its own pixels. */
export function marked(picture: Picture, mark?: (pen: Pen) => void, shade = 0): Scene {
  const { width, height } = picture;
  return () => ({
    width,
    height,
    draw(pen) {
      pen.picture(picture, { x: 0, y: 0, width, height }, shade);
      mark?.(pen);
    },
  });
}

export function showScene(scene: Scene): void {
  shown = scene;
  const { width, height, draw } = scene(
    PHONE.matches ? PHONE_ASPECT : canvas.clientWidth / canvas.clientHeight,
  );
  byId('stage').style.setProperty('--aspect', `${width / height}`);

  // Setting the size also clears the canvas and its state.
  canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
  canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
  const scale = Math.min(canvas.width / width, canvas.height / height);
  const context = contextOf(canvas);
  context.translate((canvas.width - scale * width) >> 1, (canvas.height - scale * height) >> 1);
  context.scale(scale, scale);
  context.rect(0, 0, width, height);
  context.clip();
  context.imageSmoothingQuality = scale < 0.7 ? 'medium' : 'low';
  draw(new Pen(context, devicePixelRatio / scale));
}

export function clearStage(): void {
  showScene(() => ({ width: canvas.clientWidth, height: canvas.clientHeight, draw() {} }));
}

/** The picture alone, whose colours also light the stage around it. */
export function showPlain(picture: Picture): void {
  const glow = byId<HTMLCanvasElement>('glow');
  const context = contextOf(glow);
  context.clearRect(0, 0, glow.width, glow.height);
  context.filter = 'blur(4px)';
  context.drawImage(picture, 0, 0, glow.width, glow.height);
  showScene(marked(picture));
}

let redrawing = 0;
new ResizeObserver(() => {
  // Drawing can resize the stage, which an observer may not do itself.
  cancelAnimationFrame(redrawing);
  redrawing = requestAnimationFrame(() => shown && showScene(shown));
}).observe(canvas);
