// The field of view that a JPEG's EXIF data tell.
import type { Size } from '../../base/rectangles';
import { HEADER_BYTES } from '../../input/jpeg';
import { loadExifr } from './exif-library.cjs';

// The tags' numbers in CIPA DC-008.
const TAGS = {
  focalAs35mm: 0xa405,
  focal: 0x920a,
  planeResolution: 0xa20e,
  planeUnit: 0xa210,
  width: 0xa002,
  height: 0xa003,
};
// In millimetres: that of a frame of 35 mm film, and the units of the focal plane's resolution by their codes.
const FILM_DIAGONAL = 43.27;
const PLANE_UNITS: Record<number, number> = { 2: 25.4, 3: 10, 4: 1 };
// A picture whose proportions differ by more than this share from those on record has been cropped since.
const CROP_TOLERANCE = 0.02;

const elongationOf = (width: number, height: number): number => Math.max(width / height, height / width);

/** In degrees across the longer side. `undefined` if the file does not say, or what it says cannot be. */
export async function fovOf(file: Blob, { width, height }: Size): Promise<number | undefined> {
  const header = await file.slice(0, HEADER_BYTES).arrayBuffer();
  // The library rejects a file that is no JPEG.
  const tags = await loadExifr()
    .parse(header, { exif: true, gps: false })
    .catch(() => undefined);
  const read = (name: keyof typeof TAGS): number => Number(tags?.[TAGS[name]]);
  const elongation = elongationOf(width, height);
  if (Math.abs(elongationOf(read('width'), read('height')) / elongation - 1) > CROP_TOLERANCE)
    return undefined;
  const inLongerSides =
    (read('focalAs35mm') / FILM_DIAGONAL) * Math.hypot(1, 1 / elongation) ||
    (read('focal') * read('planeResolution')) /
      PLANE_UNITS[read('planeUnit') || 2] /
      Math.max(read('width'), read('height'));
  const fov = (360 / Math.PI) * Math.atan(0.5 / inLongerSides);
  return fov >= 10 && fov <= 150 ? fov : undefined;
}
