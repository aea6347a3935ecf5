// Decodes a Blob. `createImageBitmap` does that off the main thread, but only an image element can tell the size of any
// file beforehand, shows SVG, and has the right orientation in Safari 15. `ImageDecoder` can leave out a JPEG's detail.
import { VisionError } from '../base/errors';
import { sameSize, type Size } from '../base/rectangles';
import { side } from '../base/rules';
import { HEADER_BYTES, jpegHeaderOf, type JpegHeader } from './jpeg';

const EXIF_NAME_BYTES = 4096;

export interface Inspection {
  /** As displayed. Absent where only an element could tell, and none could load it, as in a worker. */
  size?: Size;
  /** Present where `createImageBitmap` would fail or be wrong. */
  element?: HTMLImageElement;
  jpeg?: JpegHeader;
}

/** A decoded source. Chrome on Android shrinks a very large JPEG, so `size` may exceed that of `image`. */
export interface Picture {
  image: ImageBitmap | HTMLImageElement | VideoFrame;
  size?: Size;
}

/** Reads no more than the file's header, and refuses it if it is too large. */
export async function inspect(blob: Blob, name: string): Promise<Inspection> {
  // A file that cannot be read is reported by `decode`.
  const start = await blob
    .slice(0, HEADER_BYTES)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const jpeg = jpegHeaderOf(start);
  const mayBeTurned =
    jpeg?.isTurned ?? new TextDecoder().decode(start.slice(0, EXIF_NAME_BYTES)).includes('Exif');
  const needsElement = blob.type.includes('svg') || (mayBeTurned && !(await bitmapsFollowExif()));
  if (jpeg && !needsElement) return { size: checkedSize(jpeg.size, name), jpeg };

  if (typeof Image === 'undefined') return {};
  const element = Object.assign(new Image(), { src: URL.createObjectURL(blob) });
  await new Promise((settle) => (element.onload = element.onerror = settle));
  URL.revokeObjectURL(element.src);
  // It is no image, or a Content Security Policy forbids blob: images.
  if (!element.naturalWidth || !element.naturalHeight) return {};
  const size = checkedSize({ width: element.naturalWidth, height: element.naturalHeight }, name);
  return needsElement ? { size, element } : { size };
}

export async function decode(blob: Blob, name: string, { size, element }: Inspection): Promise<Picture> {
  try {
    if (element) return { image: element, size };
    const image = await createImageBitmap(blob);
    // The browser has the last word on the orientation, since it may not believe damaged EXIF data.
    const isOtherWayUp = size && (size.width - size.height) * (image.width - image.height) < 0;
    return { image, size: isOtherWayUp ? { width: size.height, height: size.width } : size };
  } catch (error) {
    throw new VisionError(
      'invalid-source',
      `${name} is a Blob that this browser cannot decode as an image.`,
      error,
    );
  }
}

/**
 * A JPEG at as little as one part in `reduction`, a power of two, which takes about half the time. Nothing where that
 * cannot be had: `decode` then serves, or names the fault.
 */
export async function decodeReduced(
  blob: Blob,
  { jpeg }: Inspection,
  reduction: number,
): Promise<VideoFrame | undefined> {
  if (!jpeg || typeof ImageDecoder === 'undefined') return undefined;
  const { width, height } = jpeg.size;
  // With a remainder, one browser pads the picture and another stretches it.
  while (width % reduction || height % reduction) reduction /= 2;
  if (reduction === 1 || (jpeg.isTurned && !(await framesFollowExif()))) return undefined;
  const size = { width: width / reduction, height: height / reduction };
  const frame = await decodeFrame(blob, size);
  const shown = frame && { width: frame.displayWidth, height: frame.displayHeight };
  // A decoder that keeps the full size gives YUV, whose drawing is slower than a second decoding.
  if (shown && sameSize(shown, size)) return frame;
  frame?.close();
  return undefined;
}

export function closePicture(picture: Picture | undefined): void {
  if (picture && 'close' in picture.image) picture.image.close();
}

function checkedSize({ width, height }: Size, name: string): Size {
  return { width: side(width, `${name}.width`), height: side(height, `${name}.height`) };
}

async function decodeFrame(jpeg: Blob, size?: Size): Promise<VideoFrame | undefined> {
  let decoder: ImageDecoder | undefined;
  try {
    const data = await jpeg.arrayBuffer();
    const desired = size && { desiredWidth: size.width, desiredHeight: size.height };
    decoder = new ImageDecoder({ type: 'image/jpeg', data, transfer: [data], ...desired });
    return (await decoder.decode()).image;
  } catch {
    return undefined;
  } finally {
    decoder?.close();
  }
}

const followsExif: { bitmaps?: Promise<boolean>; frames?: Promise<boolean> } = {};

function bitmapsFollowExif(): Promise<boolean> {
  return (followsExif.bitmaps ??= createImageBitmap(sidewaysJpeg()).then(({ width }) => width === 1));
}

function framesFollowExif(): Promise<boolean> {
  return (followsExif.frames ??= decodeFrame(sidewaysJpeg()).then((frame) => {
    const isUpright = frame?.displayWidth === 1;
    frame?.close();
    return isUpright;
  }));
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
