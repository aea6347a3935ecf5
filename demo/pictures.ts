// The visitor's own pictures and camera, and the samples that stand in for them.
import { onEngine } from './engine';
import type { Input } from './inputs/input';
import { openPhoto } from './inputs/stills';
import { openVideo } from './inputs/videos';
import { Slot } from './slot';
import type { View } from './views/view';

export interface Pictures {
  input: Input;
  references: Input[];
}

interface OwnPictures {
  input: Slot<Input>;
  references: Slot<Input[]>;
}

/** Views of one picture share the visitor's, under no key. In a pair it would be of no use, so those have their own. */
const own = new Map<View | undefined, OwnPictures>();

export function ownPicturesOf(view: View): OwnPictures {
  const key = view.references && view;
  const slots = own.get(key) ?? { input: new Slot((input) => input.close?.()), references: new Slot() };
  own.set(key, slots);
  return slots;
}

function isVideo(file: File): boolean {
  return file.type.startsWith('video/');
}

export async function openFile(file: File): Promise<Input> {
  return isVideo(file) ? openVideo(file, file.name) : openStill(file);
}

export async function openStill(file: File): Promise<Input> {
  return onEngine((vision) => openPhoto(file, vision));
}

export async function openPictures(view: View, held: Partial<Pictures> = {}): Promise<Pictures> {
  const references = held.references ?? (await view.references?.openSamples()) ?? [];
  return { references, input: held.input ?? (await view.openSample(references)) };
}

/** The visitor's own pictures stay open, for the next view. */
export function closeSample({ input }: Pictures): void {
  if (input.kind === 'sample') input.close?.();
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Where the files go that were dropped or picked together. `onto` is the picker that got them, if one did. */
export function shareOut(
  view: View,
  files: File[],
  onto?: keyof Pictures,
): { input?: File; references: File[] } {
  const [videos, photos] = [files.filter(isVideo), files.filter((file) => !isVideo(file))];
  const most = view.references?.most ?? 0;
  if (most === 0) return { input: files[0], references: [] };
  // A pair may come through either picker, since one picker has no use for both.
  if (most === 1 && files.length > 1)
    return { input: videos[0] ?? photos[1], references: photos.slice(0, 1) };
  if (onto === 'references') return { references: files };
  if (onto === 'input') return { input: files[0], references: [] };
  if (files.length > 1) return { input: videos[0], references: photos };
  const isFirstOfPair = most === 1 && photos.length === 1 && !ownPicturesOf(view).references.held;
  return isFirstOfPair ? { references: files } : { input: files[0], references: [] };
}
