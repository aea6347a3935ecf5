// Says which pictures are in use.
import type { Input } from '../inputs/input';
import type { View } from '../views/view';
import { byId, contextOf } from './dom';
import { dimensions } from './wording';

export function showPickers({ sourceLabel = 'Source', references }: View): void {
  byId('source-label').textContent = sourceLabel;
  byId('reference').hidden = !references;
  byId('reference-label').textContent = references?.label ?? '';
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

export function showReferences(references: Input[]): void {
  byId('reference-name').textContent = references.map(({ name }) => name).join(', ');
  for (const other of ['sample', 'file', 'frame']) {
    byId(`reference-${other}`).ariaPressed = `${other === references.at(-1)?.kind}`;
  }
}

/** Lights the stage around the picture with the picture's colours. */
export function showGlow({ picture }: Input): void {
  const glow = byId<HTMLCanvasElement>('glow');
  const context = contextOf(glow);
  context.clearRect(0, 0, glow.width, glow.height);
  context.filter = 'blur(4px)';
  context.drawImage(picture, 0, 0, glow.width, glow.height);
}
