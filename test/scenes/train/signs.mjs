// Round signs with a rim and upright strokes, which look alike as road signs do.

/**
 * An example: a copy of a grey image with a sign at each `[x, y, side]`. `field` and `ink` are grey levels, and the
 * middle has so many `strokes`.
 */
export function withSigns({ data, width, height }, places, { field, ink, strokes }) {
  const source = { data: new Uint8Array(data), width, height };
  for (const [left, top, side] of places) {
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const [u, v] = [x, y].map((along) => (2 * along + 1 - side) / side);
        const isStroke =
          Math.abs(u) < 0.65 &&
          Math.abs(v) < 0.35 &&
          Math.sin((u / 1.3 + 0.5) * (2 * strokes - 1) * Math.PI) > 0;
        const radius = Math.hypot(u, v);
        if (radius <= 1) source.data[(top + y) * width + left + x] = radius > 0.88 || isStroke ? ink : field;
      }
    }
  }
  return { source, boxes: places.map(([x, y, side]) => ({ x, y, width: side, height: side })) };
}
