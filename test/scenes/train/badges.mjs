// Pictures of a drawn badge, which is a ring round an arrow head. Runs in Node and in pages.

/** Draws it into a grey image, in a square box. The arrow points right, or left if `isMirrored`. */
function drawBadge({ data, width }, { x: left, y: top, width: side }, isMirrored = false) {
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const [u, v] = [((isMirrored ? -1 : 1) * (2 * x + 1 - side)) / side, (2 * y + 1 - side) / side];
      const radius = Math.sqrt(u * u + v * v);
      const isInk = radius > 0.85 || (u > -0.45 && Math.abs(v) < 0.5 * (0.7 - u));
      if (radius <= 1) data[(top + y) * width + left + x] = isInk ? 30 : 220;
    }
  }
}

/** An example: a copy of a grey image with a badge at each `[x, y, side]`. */
export function withBadges({ data, width, height }, places, isMirrored = false) {
  const source = { data: new Uint8Array(data), width, height };
  const boxes = places.map(([x, y, side]) => ({ x, y, width: side, height: side }));
  for (const box of boxes) drawBadge(source, box, isMirrored);
  return { source, boxes };
}
