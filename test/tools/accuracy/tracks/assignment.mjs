// The Hungarian method, by shortest augmenting paths.

/** The pairs `[row, column]`, each used at most once, with the greatest total gain. Pairs that gain nothing are left out. */
export function bestPairs(gains) {
  const columns = [...Array(Math.max(gains.length, gains[0]?.length ?? 0)).keys()];
  const [rowPrices, columnPrices] = [gains.map(() => 0), columns.map(() => 0)];
  const owners = columns.map(() => -1);
  for (const newRow of gains.keys()) {
    const [slacks, parents, reached] = [columns.map(() => Infinity), [], new Set()];
    let column = -1;
    for (let row = newRow; row >= 0; row = owners[column]) {
      const open = columns.filter((each) => !reached.has(each));
      for (const each of open) {
        const slack = rowPrices[row] + columnPrices[each] - (gains[row][each] ?? 0);
        if (slack < slacks[each]) [slacks[each], parents[each]] = [slack, column];
      }
      column = open.reduce((best, each) => (slacks[each] < slacks[best] ? each : best));
      const step = slacks[column];
      rowPrices[newRow] -= step;
      for (const each of reached) {
        rowPrices[owners[each]] -= step;
        columnPrices[each] += step;
      }
      for (const each of open) slacks[each] -= step;
      reached.add(column);
    }
    for (; column >= 0; column = parents[column]) owners[column] = owners[parents[column]] ?? newRow;
  }
  return owners.map((row, column) => [row, column]).filter(([row, column]) => gains[row]?.[column] > 0);
}
