// OpenCV's results in our form. Runs in Node and in pages.

export function contoursFrom(found, hierarchy) {
  const parents = hierarchy.data32S.filter((_, i) => i % 4 === 3);
  return Array.from(parents, (parent, i) => {
    const contour = found.get(i);
    const points = pointsFrom(contour.data32S, Float32Array);
    contour.delete();
    return { ...points, parent };
  });
}

export function pointsFrom(pairs, Type = Float64Array) {
  const [x, y] = [0, 1].map((axis) => new Type(pairs.filter((_, i) => i % 2 === axis)));
  return { count: x.length, x, y };
}

/** OpenCV does not say which are holes. */
export const withoutHoleFlags = (contours) =>
  contours.map(({ count, x, y, parent }) => ({ count, x, y, parent }));

export function componentsFrom(labels, stats, centroids) {
  const [boxes, centres] = [stats.data32S, centroids.data64F];
  const components = Array.from({ length: stats.rows }, (_, i) => {
    const [x, y, width, height, area] = boxes.subarray(5 * i);
    return { x, y, width, height, area, centroid: { x: centres[2 * i], y: centres[2 * i + 1] } };
  });
  return {
    width: labels.cols,
    height: labels.rows,
    labels: labels.data32S.slice(),
    components: components.slice(1),
  };
}
