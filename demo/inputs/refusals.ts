// Why a file did not open. A visitor is never told to try the format that has just failed.
import { Problem } from '../problems';

const PHOTO_TYPES = ['image/jpeg', 'image/png', 'image/webp'];
const VIDEO_TYPES = ['video/mp4', 'video/webm'];

// A film has a few boxes at its top level, or two for each fragment. More are not worth reading.
const MOST_BOXES = 1000;

export function refusalOfPhoto({ name, type }: File): Problem {
  if (type.startsWith('video/')) return new Problem(`“${name}” is a video, and a photo is needed here.`);
  return new Problem(
    PHOTO_TYPES.includes(type)
      ? `“${name}” is cut short or damaged. Copy or download it again.`
      : `“${name}” is not a picture that this browser can open. Try a JPEG, PNG or WebP.`,
  );
}

export async function refusalOfVideo(file: Blob, name: string): Promise<Problem> {
  if (await isCutMp4(file).catch(() => false))
    return new Problem(`“${name}” is cut short: its end is missing. Copy or download it again.`);
  return new Problem(
    VIDEO_TYPES.includes(file.type)
      ? `“${name}” is damaged, or has no picture that this browser can decode. Try another video.`
      : `“${name}” is not a video that this browser can play. Try an MP4 or WebM.`,
  );
}

/** MP4 and QuickTime files are boxes, each headed by its size and its type. The index, 'moov', often comes last. */
async function isCutMp4(file: Blob): Promise<boolean> {
  const types: string[] = [];
  let start = 0;
  while (start + 8 <= file.size) {
    const header = await file.slice(start, start + 16).arrayBuffer();
    types.push(new TextDecoder().decode(header.slice(4, 8)));
    if (types[0] !== 'ftyp' || types.length > MOST_BOXES) return false;
    // A size of 1 is followed by the true one in 64 bits, and 0 means the rest of the file.
    const numbers = new DataView(header);
    const size = numbers.getUint32(0);
    start += (size === 1 ? Number(numbers.getBigUint64(8)) : size) || file.size - start;
  }
  return types.length > 0 && (start > file.size || !types.includes('moov'));
}
