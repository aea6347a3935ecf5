// Decodes a Blob. `createImageBitmap` does that off the main thread, but only an image element can tell the size
// beforehand, shows SVG, and has the right orientation in Safari 15.
import { VisionError } from '../base/errors';
import type { Size } from '../base/rectangles';
import { side } from '../base/rules';

export interface Inspection {
  /** As displayed. Absent where no element could load it, as in a worker. */
  size?: Size;
  /** Present where `createImageBitmap` would fail or be wrong. */
  element?: HTMLImageElement;
}

/** A decoded source. Chrome on Android shrinks a very large JPEG, so `size` may exceed that of `image`. */
export interface Picture {
  image: ImageBitmap | HTMLImageElement;
  size?: Size;
}

/** Reads no more than the file's header, and refuses it if it is too large. */
export async function inspect(blob: Blob, name: string): Promise<Inspection> {
  if (typeof Image === 'undefined') return {};
  const element = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await new Promise((settle) => (element.onload = element.onerror = settle));
  URL.revokeObjectURL(element.src);
  // It is no image, or a Content Security Policy forbids blob: images.
  if (!element.naturalWidth || !element.naturalHeight) return {};
  const size = {
    width: side(element.naturalWidth, `${name}.width`),
    height: side(element.naturalHeight, `${name}.height`),
  };
  const needsElement = blob.type.includes('svg') || ((await hasExif(blob)) && !(await bitmapsFollowExif()));
  return needsElement ? { size, element } : { size };
}

export async function decode(blob: Blob, name: string, { size, element }: Inspection): Promise<Picture> {
  try {
    return { image: element ?? (await createImageBitmap(blob)), size };
  } catch (error) {
    throw new VisionError(
      'invalid-source',
      `${name} is a Blob that this browser cannot decode as an image.`,
      error,
    );
  }
}

export function closePicture(picture: Picture | undefined): void {
  if (picture && 'close' in picture.image) picture.image.close();
}

async function hasExif(blob: Blob): Promise<boolean> {
  return (await blob.slice(0, 4096).text()).includes('Exif');
}

let followsExif: Promise<boolean> | undefined;

function bitmapsFollowExif(): Promise<boolean> {
  return (followsExif ??= createImageBitmap(sidewaysJpeg()).then(({ width }) => width === 1));
}

/** Two pixels side by side, with an EXIF orientation that puts one above the other. */
function sidewaysJpeg(): Blob {
  const exif = 'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000';
  const tables = `ffdb004300${'ff'.repeat(64)}ffc400140001${'00'.repeat(15)}03ffc400141001${'00'.repeat(16)}`;
  const hex = `ffd8${exif}${tables}ffc0000b080001000201011100ffda0008010100003f0037ffd9`;
  return new Blob([Uint8Array.from(hex.match(/../g) as string[], (byte) => parseInt(byte, 16))], {
    type: 'image/jpeg',
  });
}
