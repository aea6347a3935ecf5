// Fits a scene into a canvas, at the screen's own resolution.
import type { Size } from 'ocellus';
import type { Picture } from '../inputs/input';
import { contextOf } from '../page/dom';
import { Pen, wholeOf } from './pen';

export interface Layout extends Size {
  draw(pen: Pen): void;
}

/** `aspect` is the width over the height of the room that there is. */
export type Scene = (aspect: number) => Layout;

/** One picture, with marks in its own pixels. */
export function marked(picture: Picture, mark?: (pen: Pen) => void, shade = 0): Scene {
  const { width, height } = picture;
  return () => ({
    width,
    height,
    draw(pen) {
      pen.picture(picture, wholeOf(picture), shade);
      mark?.(pen);
    },
  });
}

/**
 * A style sheet that lets the stage take its scene's shape reads `--aspect`, and sets `--wanted-aspect` to the shape
 * that scenes should aim for.
 */
export class Stage {
  private shown?: Scene;

  constructor(private readonly canvas: HTMLCanvasElement) {
    let redrawing = 0;
    new ResizeObserver(() => {
      // Drawing can resize the stage, which an observer may not do itself.
      cancelAnimationFrame(redrawing);
      redrawing = requestAnimationFrame(() => this.redraw());
    }).observe(canvas);
  }

  show(scene: Scene): void {
    const { canvas } = this;
    this.shown = scene;
    if (!canvas.clientHeight) return;
    const wanted = Number(getComputedStyle(canvas).getPropertyValue('--wanted-aspect'));
    const { width, height, draw } = scene(wanted || canvas.clientWidth / canvas.clientHeight);
    canvas.parentElement?.style.setProperty('--aspect', `${width / height}`);

    // Setting the size also clears the canvas and its state.
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const scale = Math.min(canvas.width / width, canvas.height / height);
    const [x, y] = [(canvas.width - scale * width) >> 1, (canvas.height - scale * height) >> 1];
    const context = contextOf(canvas);
    context.imageSmoothingQuality = scale < 0.7 ? 'medium' : 'low';
    const place = { x, y, width: scale * width, height: scale * height };
    new Pen(context, devicePixelRatio).within(place, { width, height }, draw);
  }

  redraw(): void {
    if (this.shown) this.show(this.shown);
  }

  clear(): void {
    this.shown = undefined;
    contextOf(this.canvas).clearRect(0, 0, this.canvas.width, this.canvas.height);
  }
}
