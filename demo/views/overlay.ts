// Elements that lie on a picture of the stage, and that a pointer or the arrow keys move.
import type { Size } from 'ocellus';
import type { Pen, Point } from '../drawing/pen';
import { element } from '../page/dom';

const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** How far an arrow key moves, as a share of the picture's longer side, and how many times as far with Shift. */
const KEY_STEP = 1 / 400;
const SHIFT_FACTOR = 10;

export interface Drag {
  /** `point` is in the picture's pixels, and may lie outside it. */
  move(point: Point): void;
  end(): void;
}

/** Its points are in the picture's pixels, from the outer corner of the first. */
export class Overlay {
  readonly element: HTMLElement;
  size: Size = { width: 1, height: 1 };

  constructor(className: string) {
    this.element = element('div', { className, hidden: true });
  }

  /** Moves onto the picture that `pen` draws within. */
  cover({ context }: Pen, { width, height }: Size): void {
    const { a: scale, e: x, f: y } = context.getTransform();
    const place = { x, y, width: scale * width, height: scale * height };
    this.size = { width, height };
    this.element.hidden = false;
    setPlace(this.element, place, context.canvas);
  }

  /** Sets a child's position, and its size if that is given. */
  place(child: HTMLElement, place: Place): void {
    setPlace(child, place, this.size);
  }

  /** The nearest point of the picture. */
  clamp([x, y]: Point): Point {
    return [Math.min(Math.max(x, 0), this.size.width), Math.min(Math.max(y, 0), this.size.height)];
  }

  /** `begin` gets the point where `target` was pressed. Further fingers are ignored. */
  onDrag(target: HTMLElement, begin: (start: Point) => Drag): void {
    // A short touch ends in a click, on whatever a notice has meanwhile pushed under the finger.
    target.addEventListener(
      'touchend',
      (event) => event.target === target && event.cancelable && event.preventDefault(),
    );
    target.addEventListener('pointerdown', (down) => {
      if (down.button !== 0 || !down.isPrimary || down.target !== target) return;
      const drag = begin(this.pointOf(down));
      const dragging = new AbortController();
      const listen = (
        type: 'pointermove' | 'pointerup' | 'pointercancel',
        act: (point: Point) => void,
      ): void =>
        addEventListener(type, (event) => event.pointerId === down.pointerId && act(this.pointOf(event)), {
          signal: dragging.signal,
        });
      const end = (): void => {
        dragging.abort();
        drag.end();
      };
      target.setPointerCapture(down.pointerId);
      listen('pointermove', drag.move);
      listen('pointerup', end);
      listen('pointercancel', end);
    });
  }

  onArrowKeys(target: HTMLElement, move: (by: Point) => void): void {
    target.addEventListener('keydown', (event) => {
      const direction = ARROWS[event.key];
      if (!direction || event.target !== target || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      const step = Math.ceil(KEY_STEP * Math.max(this.size.width, this.size.height));
      move(direction.map((sign) => sign * step * (event.shiftKey ? SHIFT_FACTOR : 1)) as Point);
    });
  }

  private pointOf({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width, height } = this.element.getBoundingClientRect();
    return [((clientX - x) / width) * this.size.width, ((clientY - y) / height) * this.size.height];
  }
}

type Place = { x: number; y: number } & Partial<Size>;

function setPlace({ style }: HTMLElement, { x, y, width, height }: Place, whole: Size): void {
  const share = (part: number | undefined, side: number): string =>
    part === undefined ? '' : `${(100 * part) / side}%`;
  [style.left, style.width] = [x, width].map((part) => share(part, whole.width));
  [style.top, style.height] = [y, height].map((part) => share(part, whole.height));
}
