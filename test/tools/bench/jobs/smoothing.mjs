// The blurs, the derivatives, Canny's edges and the adaptive threshold.
import { assert } from '../../../conformance/compare.mjs';
import { filterJob } from './filter-job.mjs';

const gaussianJob = (size, from) =>
  filterJob({
    id: `gaussian-${size}`,
    title: `Gaussian blur, ${size}×${size}${from ? ', RGBA' : ''}`,
    from,
    ours: ({ gaussianBlur }, source) => gaussianBlur(source, { size }),
    opencv:
      ({ cv }) =>
      (input, output) =>
        cv.GaussianBlur(input, output, new cv.Size(size, size), 0),
    native: `cv2.GaussianBlur(image, (${size}, ${size}), 0)`,
  });

const boxJob = (size) =>
  filterJob({
    id: `box-${size}`,
    title: `Box blur, ${size}×${size}`,
    ours: ({ boxBlur }, source) => boxBlur(source, { size }),
    opencv:
      ({ cv }) =>
      (input, output) =>
        cv.blur(input, output, new cv.Size(size, size)),
    native: `cv2.blur(image, (${size}, ${size}))`,
  });

const medianJob = (size) =>
  filterJob({
    id: `median-${size}`,
    title: `Median, ${size}×${size}`,
    ours: ({ medianBlur }, source) => medianBlur(source, { size }),
    opencv:
      ({ cv }) =>
      (input, output) =>
        cv.medianBlur(input, output, size),
    native: `cv2.medianBlur(image, ${size})`,
  });

const thresholdJob = (method, flag) =>
  filterJob({
    id: `adaptive-${method}`,
    title: `Adaptive threshold, '${method}', 11`,
    ours: ({ adaptiveThreshold }, source) => adaptiveThreshold(source, { method }),
    opencv:
      ({ cv }) =>
      (input, output) =>
        cv.adaptiveThreshold(input, output, 255, cv[flag], cv.THRESH_BINARY, 11, 2),
    native: `cv2.adaptiveThreshold(image, 255, cv2.${flag}, cv2.THRESH_BINARY, 11, 2)`,
  });

/** The job, with agreement that allows this share of the pixels to differ. */
function allowing(share, job) {
  function agree(mine, theirs) {
    const count = theirs?.filter((value, i) => value !== mine[i]).length ?? 0;
    assert(count <= share * mine.length, `${count} pixels differ`);
  }
  return { ...job, prepare: (kit) => ({ ...job.prepare(kit), agree }) };
}

export const smoothingJobs = [
  gaussianJob(5),
  gaussianJob(21, 'rgba'),
  ...[3, 51].map(boxJob),
  ...[3, 5, 21].map(medianJob),
  filterJob({
    id: 'sobel',
    title: 'Sobel, 3×3, both axes',
    ours: ({ sobel }, source) => sobel(source),
    opencv({ cv, own }) {
      const [signed, alongX] = [own(new cv.Mat()), own(new cv.Mat())];
      return (input, output) => {
        cv.Sobel(input, signed, cv.CV_16S, 1, 0);
        cv.convertScaleAbs(signed, alongX);
        cv.Sobel(input, signed, cv.CV_16S, 0, 1);
        cv.convertScaleAbs(signed, output);
        cv.addWeighted(alongX, 0.5, output, 0.5, 0, output);
      };
    },
    native: `cv2.addWeighted(${['1, 0', '0, 1'].map((orders) => `cv2.convertScaleAbs(cv2.Sobel(image, cv2.CV_16S, ${orders})), 0.5`).join(', ')}, 0)`,
  }),
  filterJob({
    id: 'laplacian',
    title: 'Laplacian, 3×3',
    ours: ({ laplacian }, source) => laplacian(source),
    opencv({ cv, own }) {
      const signed = own(new cv.Mat());
      return (input, output) => {
        cv.Laplacian(input, signed, cv.CV_16S, 3);
        cv.convertScaleAbs(signed, output);
      };
    },
    native: 'cv2.convertScaleAbs(cv2.Laplacian(image, cv2.CV_16S, ksize=3))',
  }),
  filterJob({
    id: 'canny',
    title: 'Canny',
    ours: ({ canny }, source) => canny(source),
    opencv:
      ({ cv }) =>
      (input, output) =>
        cv.Canny(input, output, 50, 150),
    native: 'cv2.Canny(image, 50, 150)',
  }),
  allowing(0.002, thresholdJob('gaussian', 'ADAPTIVE_THRESH_GAUSSIAN_C')),
  thresholdJob('mean', 'ADAPTIVE_THRESH_MEAN_C'),
];
