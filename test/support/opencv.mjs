import { createRequire } from 'node:module';

/** OpenCV.js 4.13, the oracle. */
export const cv = await createRequire(import.meta.url)('@opencvjs/node').loadOpenCV();

/** Runs `work(own)`, then deletes every OpenCV object that was passed through `own`. */
export function withOpenCv(work) {
  const owned = [];
  try {
    return work((object) => (owned.push(object), object));
  } finally {
    for (const object of owned) object.delete();
  }
}

/** A tightly packed grey or RGBA image as a new matrix. */
export function toMat({ data, width, height }) {
  const mat = new cv.Mat(height, width, data.length === width * height ? cv.CV_8UC1 : cv.CV_8UC4);
  mat.data.set(data);
  return mat;
}

export function fromMat(mat) {
  return { data: mat.data.slice(), width: mat.cols, height: mat.rows };
}

export function itemsOf(vector) {
  return Array.from({ length: vector.size() }, (_, i) => vector.get(i));
}
