// Runs an object tracker over frames that are drawn on demand, and sums up what it gives.

/** The objects of each of `count` frames. `draw` takes a frame's number, and gives it and the update's options. */
export async function trackThrough(vision, model, count, draw, options) {
  const tracker = await vision.createObjectTracker(model, options);
  const results = [];
  for (let i = 0; i < count; i++) results.push(await tracker.update(...[await draw(i)].flat()));
  await tracker.dispose();
  return results;
}

export const idsOf = (results) => [...new Set(results.flat().map(({ id }) => id))];

/** The most that an edge of the first object moves over all frames. */
export function largestMove(results) {
  const edges = results.map(([{ x, y, width, height }]) => [x, y, x + width, y + height]);
  const paths = edges[0].map((_, edge) => edges.map((box) => box[edge]));
  return Math.max(...paths.map((path) => Math.max(...path) - Math.min(...path)));
}
