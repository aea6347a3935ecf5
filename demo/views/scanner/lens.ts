// `findPage` takes the field of view from a JPEG's EXIF data, and `pageFrom` has to be told it. A page does not say which
// it was found with, but its proportions do.
import type { LensOptions, Page, Size } from 'ocellus';
import { steps } from '../../page/controls';

/** All that `pageFrom` takes, in degrees. */
const FIELDS_OF_VIEW = steps(10, 150, 0.1);

/** The options with which `pageFrom` gives this page's corners this page's size. */
export function lensOf(page: Page, photo: Size): LensOptions {
  const errorWith = (lens: LensOptions): number => {
    const { width, height } = Ocellus.pageFrom(page.corners, photo, lens);
    return Math.max(Math.abs(width - page.width), Math.abs(height - page.height));
  };
  // The corners are in single precision, so a side may be rounded the other way.
  if (errorWith({}) <= 1) return {};

  const errors = FIELDS_OF_VIEW.map((fov) => errorWith({ fov }));
  const least = Math.min(...errors);
  const best = FIELDS_OF_VIEW.filter((_, i) => errors[i] === least);
  return { fov: best[best.length >> 1] };
}
