// Says which pictures are in use.
import { contain } from '../drawing/packing';
import { inkOf, wholeOf } from '../drawing/pen';
import type { Input, Picture } from '../inputs/input';
import type { View } from '../views/view';
import { byId, contextOf, element, icon, newCanvas } from './dom';
import { counted, dimensions, shortened } from './wording';

// In the canvas's pixels, which are finer than the page's.
const THUMBNAIL = { width: 64, height: 64 };

const GLOW_COLOURS = { width: 4, height: 3 };
const DROP_WORDS = ['Drop it here', 'Drop one photo, or both'];

export function showPickers({ sourceLabel = 'Source', references }: View): void {
  byId('source-label').textContent = sourceLabel;
  byId('reference').hidden = !references;
  byId('reference-label').textContent = references?.label ?? '';
  const { most = 0, label = '' } = references ?? {};
  byId('reference-file').textContent = most > 1 ? 'Add file…' : 'File…';
  byId('stage').dataset.dropWords =
    DROP_WORDS[most] ?? `Drop a ${sourceLabel.toLowerCase()}, or several ${label.toLowerCase()}`;
  byId('source-name').textContent = byId('reference-name').textContent = '';
  byId('pause').hidden = true;
}

export function showInput({ kind, name, picture, fullSize = picture, motion }: Input, view: View): void {
  for (const other of ['sample', 'file', 'camera']) byId(`use-${other}`).ariaPressed = `${other === kind}`;
  const isUsedWhole = view.wantsFullFrames && (kind === 'camera' || !motion);
  const shrunk = fullSize.width > picture.width && !isUsedWhole ? `, shrunk to ${dimensions(picture)}` : '';
  byId('source-name').textContent = `${name} · ${dimensions(fullSize)}${shrunk}`;
  byId<HTMLButtonElement>('reference-frame').disabled = kind === 'sample';
  const [start, stop] =
    view.motionLabels ?? (kind === 'camera' ? ['Start camera', 'Stop camera'] : ['Play', 'Pause']);
  byId('pause').hidden = !motion;
  byId('pause').textContent = motion?.isPaused ? start : stop;
}

export function showReferences(references: Input[], view: View, remove: (removed: Input) => void): void {
  const isList = (view.references?.most ?? 0) > 1;
  view.references?.list?.(references, remove);
  byId('reference-name').replaceChildren(
    ...(view.references?.list
      ? [counted(references.length, 'photo')]
      : references.map((input, i) => (isList ? chipOf(input, inkOf(i), () => remove(input)) : input.name))),
  );
  for (const other of ['sample', 'file', 'frame']) {
    byId(`reference-${other}`).ariaPressed = `${other === references.at(-1)?.kind}`;
  }
}

/** `ink` is the colour that marks it in the picture. */
function chipOf({ name, picture }: Input, ink: string, remove: () => void): HTMLElement {
  const thumbnail = Object.assign(newCanvas(THUMBNAIL), { ariaHidden: 'true' });
  const { x, y, width, height } = contain(picture, wholeOf(THUMBNAIL));
  const context = Object.assign(contextOf(thumbnail), { imageSmoothingQuality: 'high' });
  context.drawImage(picture, x, y, width, height);
  thumbnail.style.background = ink;
  const onclick = (): void => {
    // This button is about to go.
    byId('reference-file').focus({ preventScroll: true });
    remove();
  };
  const button = element('button', { ariaLabel: `Remove ${name}`, onclick }, icon('M6 6l8 8M14 6l-8 8'));
  return element(
    'span',
    { className: 'chip', title: name },
    thumbnail,
    element('span', {}, shortened(name)),
    button,
  );
}

/** Lights the stage around the picture with the picture's colours. A tiny copy blurs it, since Safari's canvas has no `filter`. */
export function showGlow({ picture }: Input): void {
  const stretch = (from: Picture, to: HTMLCanvasElement): HTMLCanvasElement => {
    const context = Object.assign(contextOf(to), { imageSmoothingQuality: 'high' });
    context.drawImage(from, 0, 0, to.width, to.height);
    return to;
  };
  stretch(stretch(picture, newCanvas(GLOW_COLOURS)), byId<HTMLCanvasElement>('glow'));
}
