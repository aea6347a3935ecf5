/** Gives `(image, mask) => measures`, by OpenCV's calls. `own` takes the matrices that it makes, which it reuses. */
export function openCvMeasurer(cv, own) {
  const [none, counts, laplacian, mean, deviation] = Array.from({ length: 5 }, () => own(new cv.Mat()));
  const images = own(new cv.MatVector());
  images.push_back(none);
  return (image, mask = none) => {
    images.set(0, image);
    cv.calcHist(images, [0], mask, counts, [256], [0, 256]);
    const histogram = Uint32Array.from(counts.data32F);
    const count = histogram.reduce((sum, pixels) => sum + pixels);
    const { minVal, maxVal } = cv.minMaxLoc(image, mask);
    cv.Laplacian(image, laplacian, cv.CV_16S);
    cv.meanStdDev(laplacian, mean, deviation, mask);
    const sharpness = deviation.data64F[0] ** 2;
    cv.meanStdDev(image, mean, deviation, mask);
    const levels = { mean: mean.data64F[0], deviation: deviation.data64F[0], min: minVal, max: maxVal };
    return { count, nonZero: count - histogram[0], ...levels, histogram, sharpness };
  };
}
