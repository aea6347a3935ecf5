import type { Size, Vision } from 'ocellus';
import { canvasOfRgba } from '../drawing/canvases';
import { contextOf, element, firstEvent, newCanvas } from '../page/dom';
import { formatted } from '../page/wording';
import { explain } from '../problems';
import { LONGEST_SIDE, type Input, type Picture } from './input';
import { refusalOfPhoto } from './refusals';

const LIBRARYS_LONGEST_SIDE = 16_384;

let framesTaken = 0;

export async function openSample(name: string, url: string): Promise<Input> {
  const image = element('img', { src: url });
  await image.decode();
  return { kind: 'sample', name, picture: await createImageBitmap(image) };
}

/** `read` gives the pixels that every other call sees: upright, and on white where the file is transparent. */
export async function openPhoto(file: File, vision: Vision): Promise<Input> {
  const fullSize = await sizeOf(file);
  if (!fullSize) throw refusalOfPhoto(file);
  const pixels = await vision.read(file, { maxSide: LONGEST_SIDE }).catch((error: unknown) => {
    throw explain(error, {
      'invalid-source': refusalOfPhoto(file).message,
      'too-large': `“${file.name}” is too large. A picture may have ${formatted(LIBRARYS_LONGEST_SIDE)} pixels a side.`,
    });
  });
  return { kind: 'file', name: file.name, picture: canvasOfRgba(pixels), fullSize, file };
}

/** An image that is never drawn knows its size without being decoded. */
async function sizeOf(file: File): Promise<Size | undefined> {
  const image = element('img', { src: URL.createObjectURL(file) });
  const outcome = await firstEvent(image, ['load', 'error']);
  URL.revokeObjectURL(image.src);
  return outcome === 'load' ? { width: image.naturalWidth, height: image.naturalHeight } : undefined;
}

/** A copy of the middle of a frame: `share` of its width and of its height. */
export function takeFrame(frame: Picture, share: number): Input {
  const [width, height] = [frame.width, frame.height].map((side) => Math.ceil(share * side));
  const picture = newCanvas({ width, height });
  contextOf(picture).drawImage(frame, (width - frame.width) >> 1, (height - frame.height) >> 1);
  return { kind: 'frame', name: `Frame ${++framesTaken}`, picture };
}
