// A row of small pictures under the stage, of which one is chosen.
import type { Size } from 'ocellus';
import { contain } from '../drawing/packing';
import { Pen, wholeOf } from '../drawing/pen';
import { contextOf, element, newCanvas } from '../page/dom';

/** Twice the largest size on screen, in pixels. */
const THUMBNAIL = { width: 216, height: 144 };

interface Item {
  element: HTMLElement;
  radio: HTMLInputElement;
  canvas: HTMLCanvasElement;
  name: HTMLElement;
  note: HTMLElement;
}

export class Strip {
  readonly element: HTMLElement;
  private readonly items: Item[] = [];

  /** Its 'input' event bubbles, after `onChoice` has been called. */
  constructor(
    private readonly label: string,
    private readonly onChoice: (index: number) => void,
  ) {
    this.element = element('div', { className: 'strip', role: 'radiogroup', ariaLabel: label });
  }

  /** The items that stay keep their elements, and so the focus. */
  list(names: string[], chosen: number): void {
    const { items } = this;
    for (const { element } of items.splice(names.length)) element.remove();
    while (items.length < names.length) items.push(this.newItem(items.length));
    names.forEach((name, i) => (items[i].name.textContent = items[i].element.title = name));
    const { radio, element: item } = items[chosen];
    if (radio.checked) return;
    radio.checked = true;
    this.element.scrollLeft = item.offsetLeft + (item.offsetWidth - this.element.clientWidth) / 2;
  }

  /** `mark` draws in the picture's pixels. */
  draw(index: number, picture: CanvasImageSource & Size, note: string, mark?: (pen: Pen) => void): void {
    const item = this.items[index];
    const context = Object.assign(contextOf(item.canvas), { imageSmoothingQuality: 'medium' });
    item.note.textContent = note;
    context.clearRect(0, 0, THUMBNAIL.width, THUMBNAIL.height);
    new Pen(context, 2).within(contain(picture, wholeOf(THUMBNAIL)), picture, (pen) => {
      pen.picture(picture);
      mark?.(pen);
    });
  }

  private newItem(index: number): Item {
    const radio = element('input', { type: 'radio', name: this.label, autocomplete: 'off' });
    const [canvas, name, note] = [newCanvas(THUMBNAIL), element('b'), element('span')];
    const item = element('label', {}, radio, canvas, name, ' ', note);
    radio.addEventListener('input', () => this.onChoice(index));
    this.element.append(item);
    return { element: item, radio, canvas, name, note };
  }
}
