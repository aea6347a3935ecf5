// The handles on a shot's corners, and the buttons that change the shot.
import { INKS, Pen, polygon, wholeOf, type Point } from '../../drawing/pen';
import type { Picture } from '../../inputs/input';
import { contextOf, element } from '../../page/dom';
import { stage } from '../../results';
import { Overlay } from '../overlay';
import { reportChange } from '../view';
import { cornersOf, pageWithin, type Shot } from './shots';

export const CORNER_NAMES = ['top left', 'top right', 'bottom right', 'bottom left'];

/** The side of the loupe's canvas in pixels, and how much of the photo's longer side it shows. */
const LOUPE_SIDE = 240;
const LOUPE_SHARE = 0.09;

/** Absent while the viewfinder runs. */
let edited: { shot: Shot; picture: Picture } | undefined;

export const overlay = new Overlay('scanner-corners');

const loupe = element('canvas', { width: LOUPE_SIDE, height: LOUPE_SIDE, ariaHidden: 'true' });
const hint = element(
  'p',
  { id: 'corner-hint' },
  'Drag a corner, or Tab to it and use the arrow keys. Shift takes longer steps.',
);
const handles = CORNER_NAMES.map(handleOf);
overlay.element.append(loupe, ...handles);

export const turnButton = buttonOf('Turn', (shot) => (shot.turn = (shot.turn + 1) % 4));
const foundButton = buttonOf('As found', (shot) => (shot.page = shot.found));
const wholeButton = buttonOf('Whole photo', (shot) => (shot.page = null));

export const cornerControls = element(
  'fieldset',
  { className: 'scanner-controls' },
  element('legend', {}, 'Corners'),
  element('div', { className: 'segments' }, foundButton, wholeButton),
  hint,
);

export function edit(next: typeof edited): void {
  edited = next;
  const shot = next?.shot;
  if (!shot) overlay.element.hidden = true;
  turnButton.ariaDisabled = wholeButton.ariaDisabled = `${!shot}`;
  foundButton.ariaDisabled = `${!shot?.found}`;
  foundButton.ariaPressed = `${!!shot?.found && shot.page === shot.found}`;
  wholeButton.ariaPressed = `${shot?.page === null}`;
}
edit(undefined);

/** `pen` draws within the shot's photo. A corner that lies outside it has its handle on the edge. */
export function placeHandles(pen: Pen, shot: Shot): void {
  overlay.cover(pen, shot.size);
  cornersOf(shot).forEach((corner, i) => {
    const [x, y] = overlay.clamp(corner);
    overlay.place(handles[i], { x, y });
  });
}

function buttonOf(name: string, change: (shot: Shot) => void): HTMLElement {
  const button = element('button', {}, name);
  button.addEventListener('click', () => {
    if (!edited || button.ariaDisabled === 'true') return;
    change(edited.shot);
    reportChange(button);
  });
  return button;
}

function handleOf(name: string, index: number): HTMLElement {
  const handle = element('button', { ariaLabel: `The ${name} corner` });
  handle.setAttribute('aria-describedby', hint.id);
  const place = (): Point => overlay.clamp(edited ? cornersOf(edited.shot)[index] : [0, 0]);

  overlay.onDrag(handle, ([startX, startY]) => {
    // The corner keeps its distance from the pointer, so that a press alone does not move it.
    const [[x, y], before] = [place(), edited?.shot.page];
    handle.classList.add('held');
    drawLoupe(index);
    return {
      move: (to) => moveCorner(index, [x + to[0] - startX, y + to[1] - startY]),
      end() {
        handle.classList.remove('held');
        if (edited?.shot.page !== before) reportChange(handle);
      },
    };
  });
  overlay.onArrowKeys(handle, ([across, down]) => {
    const [x, y] = place();
    moveCorner(index, [x + across, y + down]);
    reportChange(handle);
  });
  handle.addEventListener('focus', () => drawLoupe(index));
  return handle;
}

/** It stops short of where the page would fold. */
function moveCorner(index: number, to: Point): void {
  if (!edited) return;
  const { shot } = edited;
  const corners = cornersOf(shot).map((corner, i) => (i === index ? overlay.clamp(to) : corner));
  shot.page = pageWithin(corners, shot.size, shot.lens) ?? shot.page;
  stage.redraw();
  drawLoupe(index);
}

/** Shows what a finger covers. */
function drawLoupe(index: number): void {
  if (!edited) return;
  const { shot, picture } = edited;
  const corners = cornersOf(shot);
  const scale = LOUPE_SIDE / (LOUPE_SHARE * Math.max(shot.size.width, shot.size.height));
  const [x, y] = overlay.clamp(corners[index]).map((at) => LOUPE_SIDE / 2 - scale * at);
  const context = contextOf(loupe);
  context.resetTransform();
  context.clearRect(0, 0, LOUPE_SIDE, LOUPE_SIDE);
  context.setTransform(scale, 0, 0, scale, x, y);
  const pen = new Pen(context, 2 / scale);
  pen.picture(picture, wholeOf(shot.size));
  pen.outline(polygon(corners), INKS[0], 1);
}
