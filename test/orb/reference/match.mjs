const BIT_COUNTS = Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll('0', '').length);

/** The distances from descriptor `index` of `from` to each of `to`. */
function distances(from, index, to) {
  return Array.from({ length: to.length / 32 }, (_, other) => {
    let distance = 0;
    for (let i = 0; i < 32; i++) distance += BIT_COUNTS[from[32 * index + i] ^ to[32 * other + i]];
    return distance;
  });
}

const firstLeast = (values) => values.indexOf(Math.min(...values));

/** `vision.match` for two runs of descriptor bytes. */
export function referenceMatch(a, b, { ratio = 0.8, crossCheck = false, maxDistance = Infinity } = {}) {
  const matches = [];
  for (let query = 0; query < a.length / 32 && b.length > 0; query++) {
    const all = distances(a, query, b);
    const train = firstLeast(all);
    const second = Math.min(...all.filter((_, i) => i !== train));
    if (all[train] > maxDistance || all[train] > ratio * second) continue;
    if (second === 0 && ratio < 1) continue;
    if (crossCheck && firstLeast(distances(b, train, a)) !== query) continue;
    matches.push({ query, train, distance: all[train] });
  }
  return {
    count: matches.length,
    query: Uint32Array.from(matches, ({ query }) => query),
    train: Uint32Array.from(matches, ({ train }) => train),
    distance: Uint16Array.from(matches, ({ distance }) => distance),
  };
}
