// OpenCV's cascade detector, for tests and the benchmark. It runs in Node and in pages.

/** The caller deletes the classifier. */
export function openCvClassifier(cv, xml) {
  cv.FS_createDataFile('/', 'cascade.xml', new TextEncoder().encode(xml), true, false, false);
  const classifier = new cv.CascadeClassifier();
  const isLoaded = classifier.load('cascade.xml');
  cv.FS_unlink('/cascade.xml');
  if (!isLoaded) throw new Error('OpenCV did not load the cascade.');
  return classifier;
}

/** Boxes as a set: in one order, whatever order they came in. */
export function boxSet(boxes) {
  return boxes.map(({ x, y, width, height }) => `${x},${y} ${width}×${height}`).sort();
}
