// Says which pictures are in use.
import type { Input } from '../inputs/input';
import type { View } from '../views/view';
import { byId, contextOf } from './dom';

const THUMBNAIL_SIDE = 128;

export function showInput({ kind, name, picture, motion }: Input, isPaused: boolean): void {
  for (const other of ['sample', 'file', 'camera']) byId(`use-${other}`).ariaPressed = `${other === kind}`;
  byId('source-name').textContent = `${name} · ${picture.width}×${picture.height}`;
  byId<HTMLButtonElement>('reference-frame').disabled = kind === 'sample';
  byId('pause').hidden = !motion;
  byId('pause').textContent = isPaused ? 'Play' : 'Pause';
}

export function showReference(view: View, reference: Input | undefined): void {
  byId('reference').hidden = !view.reference;
  if (!view.reference || !reference) return;
  const { kind, name, picture } = reference;
  byId('reference-label').textContent = view.reference.label;
  byId('reference-name').textContent = name;
  for (const other of ['sample', 'file', 'frame'])
    byId(`reference-${other}`).ariaPressed = `${other === kind}`;

  const thumbnail = byId<HTMLCanvasElement>('thumbnail');
  const scale = THUMBNAIL_SIDE / Math.max(picture.width, picture.height);
  thumbnail.width = Math.ceil(scale * picture.width);
  thumbnail.height = Math.ceil(scale * picture.height);
  contextOf(thumbnail).imageSmoothingQuality = 'medium';
  contextOf(thumbnail).drawImage(picture, 0, 0, thumbnail.width, thumbnail.height);
}
