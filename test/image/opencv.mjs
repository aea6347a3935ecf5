// OpenCV.js's filters, from image to image.
import { cv, fromMat, toMat, withOpenCv } from '../support/opencv.mjs';

/** Runs `apply(from, to, own)` on OpenCV's matrices. `own` takes any other object that it makes. */
export function filtered(image, apply) {
  return withOpenCv((own) => {
    const result = own(new cv.Mat());
    apply(own(toMat(image)), result, own);
    return fromMat(result);
  });
}

export const pyrDown = (image, border = cv.BORDER_REFLECT_101) =>
  filtered(image, (from, to) => cv.pyrDown(from, to, new cv.Size(0, 0), border));

export const resize = (image, { width, height }) =>
  filtered(image, (from, to) => cv.resize(from, to, new cv.Size(width, height), 0, 0, cv.INTER_LINEAR_EXACT));
