// Draws, moves, resizes and removes boxes on a photo, by pointer and by keyboard.
import type { Rect } from 'ocellus';
import type { Point } from '../../drawing/pen';
import { element, icon } from '../../page/dom';
import { showNotice } from '../../page/messages';
import { Overlay } from '../overlay';
import { reportChange } from '../view';

/** The least side that `trainDetector` takes in any shape, in the photo's pixels. */
const LEAST_SIDE = 16;

/** A drag that is shorter both ways, as a share of the photo's longer side, was meant as a click. */
const CLICK_SHARE = 0.015;

const TOO_SMALL = 'That box is too small to learn from. Draw a larger one, or use a closer photo.';

/** A change of a box, by so many of the photo's pixels. */
type Change = (box: Rect, by: Point) => Rect;

export class BoxEditor {
  readonly overlay = new Overlay('train-boxes');
  private boxes: Rect[] = [];
  private readonly frames = new Map<Rect, HTMLElement>();

  /** `hintId` names the text that tells the keys. */
  constructor(private readonly hintId: string) {
    this.overlay.element.tabIndex = -1;
    this.overlay.onDrag(this.overlay.element, (start) => {
      const sketch = this.overlay.element.appendChild(element('div', { className: 'sketch' }));
      let box = this.between(start, start);
      this.overlay.place(sketch, box);
      return {
        move: (to) => this.overlay.place(sketch, (box = this.between(start, to))),
        end: () => {
          sketch.remove();
          const { width, height } = this.overlay.size;
          if (Math.max(box.width, box.height) >= CLICK_SHARE * Math.max(width, height)) this.add(box);
          else this.choose(undefined);
        },
      };
    });
  }

  /** The list is changed in place. The overlay must cover its photo already. */
  edit(boxes: Rect[]): void {
    if (boxes === this.boxes) return;
    this.boxes = boxes;
    this.frames.clear();
    this.overlay.element.replaceChildren(...boxes.map((box) => this.frameOf(box)));
    this.number();
  }

  /** Puts a box of this shape in the middle, from where the keys can move it. */
  addInMiddle(aspect: number): void {
    const { width, height } = this.overlay.size;
    const side = Math.min(width / aspect, height) / 4;
    const corner = (sign: number): Point => [(width + sign * aspect * side) / 2, (height + sign * side) / 2];
    this.add(this.between(corner(-1), corner(1)));
  }

  private add(box: Rect): void {
    if (Math.min(box.width, box.height) < LEAST_SIDE) return showNotice(TOO_SMALL);
    this.boxes.push(box);
    const frame = this.overlay.element.appendChild(this.frameOf(box));
    this.number();
    frame.focus({ preventScroll: true });
    reportChange(frame);
  }

  private remove(box: Rect): void {
    const place = this.boxes.indexOf(box);
    this.boxes.splice(place, 1);
    this.frames.get(box)?.remove();
    this.frames.delete(box);
    this.number();
    const next = this.frames.get(this.boxes[place] ?? this.boxes[place - 1]) ?? this.overlay.element;
    next.focus({ preventScroll: true });
    reportChange(next);
  }

  private number(): void {
    this.boxes.forEach((box, i) => {
      const frame = this.frames.get(box);
      if (frame) frame.ariaLabel = `Box ${(frame.dataset.number = `${i + 1}`)}`;
    });
  }

  /** Only one box shows its buttons, since on a phone they are as large as a box. */
  private choose(chosen: HTMLElement | undefined): void {
    for (const frame of this.frames.values()) frame.classList.toggle('chosen', frame === chosen);
  }

  private between(from: Point, to: Point): Rect {
    const [[x0, y0], [x1, y1]] = [from, to].map((point) => this.overlay.clamp(point).map(Math.round));
    return { x: Math.min(x0, x1), y: Math.min(y0, y1), width: Math.abs(x1 - x0), height: Math.abs(y1 - y0) };
  }

  private readonly move: Change = ({ x, y, width, height }, [across, down]) => {
    const { size } = this.overlay;
    const [left, top] = this.overlay.clamp([x + across, y + down]).map(Math.round);
    return { x: Math.min(left, size.width - width), y: Math.min(top, size.height - height), width, height };
  };

  private readonly resize: Change = ({ x, y, width, height }, [across, down]) =>
    this.between([x, y], [x + Math.max(LEAST_SIDE, width + across), y + Math.max(LEAST_SIDE, height + down)]);

  private frameOf(box: Rect): HTMLElement {
    const grip = element('button', { className: 'grip', ariaLabel: 'Resize the box' });
    const cross = element(
      'button',
      { className: 'cross', ariaLabel: 'Remove the box', onclick: () => this.remove(box) },
      icon('M6.5 6.5l7 7M13.5 6.5l-7 7'),
    );
    const frame = element('div', { className: 'box', role: 'group', tabIndex: 0 }, grip, cross);
    frame.setAttribute('aria-describedby', this.hintId);
    frame.addEventListener('focusin', () => this.choose(frame));
    frame.addEventListener('keydown', ({ key }) => ['Delete', 'Backspace'].includes(key) && this.remove(box));
    this.letChange(box, frame, frame, this.move);
    this.letChange(box, frame, grip, this.resize);
    this.frames.set(box, frame);
    this.overlay.place(frame, box);
    return frame;
  }

  private letChange(box: Rect, frame: HTMLElement, handle: HTMLElement, change: Change): void {
    const { overlay } = this;
    const set = (changed: Rect): void => overlay.place(frame, Object.assign(box, changed));
    overlay.onDrag(handle, ([startX, startY]) => {
      const before = { ...box };
      handle.focus({ preventScroll: true });
      return {
        move: ([x, y]) => set(change(before, [x - startX, y - startY])),
        end: () => reportChange(frame),
      };
    });
    overlay.onArrowKeys(handle, (by) => {
      set(change(box, by));
      reportChange(frame);
    });
  }
}
