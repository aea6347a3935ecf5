// OpenCV's Hough transforms, with results in our form.
import { cv, fromMat, toMat, withOpenCv } from '../../support/opencv.mjs';

const groupsOf = (size, numbers) =>
  Array.from({ length: numbers.length / size }, (_, i) => numbers.slice(size * i, size * i + size));

/** The edge image of a scene of lines, which both libraries are given. */
export function edgesOf({ image, isBinary }) {
  if (isBinary) return image;
  return withOpenCv((own) => {
    const [smooth, edges] = [own(new cv.Mat()), own(new cv.Mat())];
    cv.GaussianBlur(own(toMat(image)), smooth, new cv.Size(5, 5), 0);
    cv.Canny(smooth, edges, 40, 100);
    return fromMat(edges);
  });
}

export function openCvLines(edges, { rho, degrees, threshold, minLength, maxGap }) {
  return withOpenCv((own) => {
    const lines = own(new cv.Mat());
    cv.HoughLinesP(own(toMat(edges)), lines, rho, (degrees * Math.PI) / 180, threshold, minLength, maxGap);
    return groupsOf(4, lines.data32S).map(([x1, y1, x2, y2]) => ({ x1, y1, x2, y2 }));
  });
}

/** It is told the range of the scenes' radii. `blur` is the side of a Gaussian that comes first. */
export function openCvCircles(image, { method, blur, dp, minDist, param1, param2 }) {
  return withOpenCv((own) => {
    const [smooth, circles] = [own(new cv.Mat()), own(new cv.Mat())];
    cv.GaussianBlur(own(toMat(image)), smooth, new cv.Size(blur, blur), 0);
    const maxRadius = Math.min(image.width, image.height) / 4 + 5;
    cv.HoughCircles(smooth, circles, cv[method], dp, minDist, param1, param2, 6, maxRadius);
    return groupsOf(3, circles.data32F).map(([x, y, radius]) => ({ x, y, radius }));
  });
}
