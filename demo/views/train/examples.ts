// The boxes that the visitor has drawn on each photo.
import type { Rect } from 'ocellus';
import type { Input } from '../../inputs/input';
import { photosOfStickers } from '../../samples/stickers';

/** A file that is removed and added again gets its boxes back. */
const boxesByKey = new Map<string, Rect[]>();

let samples: Promise<Input[]> | undefined;

function keyOf({ kind, name, file }: Input): string {
  return JSON.stringify([kind, name, file?.size]);
}

/** The list itself, for the editor to change. */
export function boxesOf(photo: Input): Rect[] {
  const boxes = boxesByKey.get(keyOf(photo)) ?? [];
  boxesByKey.set(keyOf(photo), boxes);
  return boxes;
}

/** They are drawn once, so that they keep their boxes and their model while the scene is changed. */
export function openSamples(): Promise<Input[]> {
  return (samples ??= photosOfStickers().then((examples) =>
    examples.map(({ photo, boxes }) => {
      boxesOf(photo).push(...boxes);
      return photo;
    }),
  ));
}

/** It is the same for as long as training would give the same model. */
export function fingerprintOf(photos: Input[], mirror: boolean): string {
  return JSON.stringify([mirror, photos.map((photo) => [keyOf(photo), boxesOf(photo)])]);
}
