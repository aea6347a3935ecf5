import { contextOf, element, newCanvas } from '../page/dom';
import type { Input, Picture } from './input';

export async function openSample(name: string, url: string): Promise<Input> {
  const image = element('img', { src: url });
  await image.decode();
  return { kind: 'sample', name, picture: await createImageBitmap(image) };
}

export async function openPhoto(file: File): Promise<Input> {
  try {
    return { kind: 'file', name: file.name, picture: await createImageBitmap(file) };
  } catch {
    throw new Error(`“${file.name}” is not a picture that this browser can open. Try a JPEG, PNG or WebP.`);
  }
}

/** A copy of the middle of a frame: `share` of its width and of its height. */
export function takeFrame(frame: Picture, share: number): Input {
  const [width, height] = [frame.width, frame.height].map((side) => Math.ceil(share * side));
  const picture = newCanvas({ width, height });
  contextOf(picture).drawImage(frame, (width - frame.width) >> 1, (height - frame.height) >> 1);
  return { kind: 'frame', name: 'Taken from a frame', picture };
}
