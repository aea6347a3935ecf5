// Real pairs with labelled points, from `data/homography` in github.com/danini/magsac.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { apply, inverse } from '../../geometry/reference/projective.mjs';
import { loadGray } from './pairs.mjs';

/** Each pair has `points`: x and y in the source, and then in the reference. */
export async function* realScenes(folder) {
  for (const [group, path, columns] of [
    ['real', folder, [0, 1, 3, 4]],
    ['extreme', join(folder, 'extremeview'), [0, 1, 2, 3]],
  ]) {
    const files = readdirSync(path);
    for (const file of files.filter((each) => /A\.(png|jpg)$/.test(each))) {
      const name = file.slice(0, -5);
      const lines = readFileSync(join(path, `${name}_pts.txt`), 'utf8')
        .trim()
        .split('\n');
      // The last column marks the matches that are right.
      const rows = lines.map((line) => line.trim().split(/\s+/)).filter((row) => row.at(-1) === '1');
      const [source, reference] = await Promise.all(
        [file, file.replace(/A\./, 'B.')].map((each) => loadGray(join(path, each))),
      );
      yield {
        group,
        name,
        source,
        reference,
        points: rows.map((row) => columns.map((at) => Number(row[at]))),
      };
    }
  }
}

/** The median error at the labelled points, each in the picture where it is smaller. */
export function pointError(matrix, { points }) {
  const gap = ([x, y], u, v) => Math.hypot(x - u, y - v);
  const errors = points.map(([x, y, u, v]) =>
    Math.min(gap(apply(matrix, x, y), u, v), gap(apply(inverse(matrix), u, v), x, y)),
  );
  return errors.sort((a, b) => a - b)[errors.length >> 1];
}
