// What OpenCV.js offers in place of `align` and of a tracker's search: features, the ratio test and RANSAC. It has no SIFT.
import { cv, itemsOf, toMat, withOpenCv } from '../../../support/opencv.mjs';

const RATIO = 0.8;
// Unrelated pictures seldom give this many.
const MIN_INLIERS = 15;

export const DETECTORS = { ORB: () => new cv.ORB(5000), AKAZE: () => new cv.AKAZE() };

/** The homography from the first grey image to the second, or nothing. */
export function alignByOpenCv(makeDetector, ...images) {
  return withOpenCv((own) => {
    const [from, to] = images.map((image) => {
      const [points, descriptors] = [own(new cv.KeyPointVector()), own(new cv.Mat())];
      own(makeDetector()).detectAndCompute(own(toMat(image)), own(new cv.Mat()), points, descriptors);
      return { points, descriptors };
    });
    if (Math.min(from.points.size(), to.points.size()) < MIN_INLIERS) return undefined;
    const nearest = own(new cv.DMatchVectorVector());
    own(new cv.BFMatcher(cv.NORM_HAMMING)).knnMatch(from.descriptors, to.descriptors, nearest, 2);
    const matches = itemsOf(nearest)
      .map(own)
      .filter((pair) => pair.get(0).distance < RATIO * pair.get(1).distance)
      .map((pair) => pair.get(0));
    if (matches.length < MIN_INLIERS) return undefined;
    const placesOf = ({ points }, index) => {
      const places = matches.flatMap((match) => Object.values(points.get(match[index]).pt));
      return own(cv.matFromArray(matches.length, 1, cv.CV_32FC2, places));
    };
    const inliers = own(new cv.Mat());
    const matrix = own(
      cv.findHomography(placesOf(from, 'queryIdx'), placesOf(to, 'trainIdx'), cv.RANSAC, 3, inliers),
    );
    return cv.countNonZero(inliers) >= MIN_INLIERS ? [...matrix.data64F] : undefined;
  });
}
