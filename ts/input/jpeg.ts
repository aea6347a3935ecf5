// What a JPEG's header says of its picture (ITU T.81, and CIPA DC-008 for EXIF). An image element could tell the size
// too, but loading one takes longer than decoding a small photo, and a worker has none.
import type { Size } from '../base/rectangles';

export interface JpegHeader {
  /** As displayed. */
  size: Size;
  /** Whether it is displayed turned or mirrored. */
  isTurned: boolean;
}

/** A JPEG's pixels come after its EXIF data, thumbnail and profile, each in segments of at most 64 KB. */
export const HEADER_BYTES = 2 ** 18;

const Marker = { image: 0xffd8, baseline: 0xffc0, progressive: 0xffc2, scan: 0xffda, exif: 0xffe1 };
const Tag = { orientation: 0x112, photoDirectory: 0x8769, width: 0xa002 };
// 'Exif' and 'II', in ASCII.
const EXIF_NAME = 0x45786966;
const LITTLE_ENDIAN = 0x4949;
const SHORT_TYPE = 3;
const ENTRY_BYTES = 12;

/** Nothing if these first bytes of a file are not of an ordinary JPEG, or leave any doubt about it. */
export function jpegHeaderOf(start: ArrayBuffer): JpegHeader | undefined {
  try {
    return readSegments(new DataView(start));
  } catch {
    // The header goes on beyond these bytes, or points outside them.
    return undefined;
  }
}

function readSegments(file: DataView): JpegHeader | undefined {
  if (file.getUint16(0) !== Marker.image) return undefined;
  let stored: Size | undefined;
  let tags: Map<number, number> | undefined;
  for (let at = 2; file.getUint16(at) !== Marker.scan; at += 2 + file.getUint16(at + 2)) {
    const marker = file.getUint16(at);
    if (marker < Marker.baseline || marker === 0xffff) return undefined;
    if (marker <= Marker.progressive)
      stored = { width: file.getUint16(at + 7), height: file.getUint16(at + 5) };
    if (marker === Marker.exif && file.getUint32(at + 4) === EXIF_NAME)
      tags ??= exifTagsOf(new DataView(file.buffer, at + 10, file.getUint16(at + 2) - 8));
  }
  // Browsers may display a file at another size if its EXIF data name one.
  if (!stored?.width || !stored.height || (tags?.get(Tag.width) ?? stored.width) !== stored.width)
    return undefined;
  const orientation = tags?.get(Tag.orientation) ?? 1;
  if (orientation > 8) return undefined;
  const size = orientation > 4 ? { width: stored.height, height: stored.width } : stored;
  return { size, isTurned: orientation > 1 };
}

/** The values of the first directory and of the photo's, each read as one whole number. */
function exifTagsOf(tiff: DataView): Map<number, number> {
  const isLittle = tiff.getUint16(0) === LITTLE_ENDIAN;
  const [short, long] = [
    (at: number) => tiff.getUint16(at, isLittle),
    (at: number) => tiff.getUint32(at, isLittle),
  ];
  const entriesAt = (directory?: number): [number, number][] =>
    directory
      ? Array.from({ length: short(directory) }, (_, i) => {
          const at = directory + 2 + ENTRY_BYTES * i;
          return [short(at), (short(at + 2) === SHORT_TYPE ? short : long)(at + 8)];
        })
      : [];
  const first = new Map(entriesAt(long(4)));
  return new Map([...entriesAt(first.get(Tag.photoDirectory)), ...first]);
}
