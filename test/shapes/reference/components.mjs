// Connected components by flooding.

const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
];

/** Gives `label` to the pixels that are joined to the first and pass `belongs`, and returns them. */
export function flood({ width, height }, labels, label, first, connectivity, belongs) {
  const pixels = [first];
  labels[first[1] * width + first[0]] = label;
  for (const [fromX, fromY] of pixels) {
    for (const [dx, dy] of connectivity === 8 ? [...SIDES, ...CORNERS] : SIDES) {
      const [x, y] = [fromX + dx, fromY + dy];
      if (x < 0 || y < 0 || x >= width || y >= height || labels[y * width + x] || !belongs(x, y)) continue;
      labels[y * width + x] = label;
      pixels.push([x, y]);
    }
  }
  return pixels;
}

/** Labels go in the raster order of pixels, or with 8-connectivity of 2×2 blocks. */
export function referenceComponents(image, { connectivity = 8 } = {}, origin = { x: 0, y: 0 }) {
  const { data, width, height } = image;
  const [labels, components] = [new Int32Array(width * height), []];
  const rows = connectivity === 8 ? 2 : 1;
  for (let top = 0; top < height; top += rows) {
    for (let x = 0; x < width; x++) {
      for (let y = top; y < Math.min(top + rows, height); y++) {
        if (!data[y * width + x] || labels[y * width + x]) continue;
        const label = components.length + 1;
        const pixels = flood(image, labels, label, [x, y], connectivity, (x, y) => data[y * width + x] > 0);
        const [xs, ys] = [0, 1].map((axis) => pixels.map((pixel) => pixel[axis]));
        const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
        components.push({
          x: origin.x + Math.min(...xs),
          y: origin.y + Math.min(...ys),
          width: Math.max(...xs) - Math.min(...xs) + 1,
          height: Math.max(...ys) - Math.min(...ys) + 1,
          area: pixels.length,
          centroid: { x: origin.x + mean(xs), y: origin.y + mean(ys) },
        });
      }
    }
  }
  return { width, height, labels, components };
}
