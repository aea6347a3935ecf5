// A cascade's scan on the GPU, with exactly the windows and scores of WebAssembly. The GPU settles all but the few
// windows that come within its rounding of a threshold, and the exact evaluator takes those.
import { ATLAS_SIDE, type Atlas } from '../../../backends/webgl/atlas';
import type { Batch } from '../../../backends/webgl/batch';
import { readLists } from '../../../backends/webgl/compaction';
import type { Surface } from '../../../backends/webgl/surface';
import { atFirstUse } from '../../../base/first-use';
import type { GrayImage } from '../../../base/pixels';
import type { Size } from '../../../base/rectangles';
import { runInSlices, waitFor, type Steps } from '../../../base/tasks';
import { MAX_HITS, type Hits } from '../../detect/levels';
import { readImages } from '../../image/webgl/images';
import { exactScorer } from '../evaluate';
import type { CheckedCascade } from '../model';
import type { CascadePart } from '../scanner';
import { packWindows, type WindowRange } from './layout';
import { encodeCascade, LAYOUT } from './nodes';
import { DRAW_NODES, prepareStages } from './stages';

// Full HD then takes one readback. A larger scan waits for the GPU now and then, and can be stopped there.
const ATLASES_A_READ = 6;

/** The height of atlas that a cascade's last scan needed, and what it scanned. */
const lastScans = atFirstUse<CheckedCascade, { kind?: string; height: number }>(() => ({ height: 0 }));

/** The hits of each level. There is at least one part. */
export async function drawCascade(
  batch: Batch,
  source: Surface,
  cascade: CheckedCascade,
  levels: Size[],
  parts: CascadePart[],
): Promise<Hits[]> {
  const side = Math.min(batch.device.tileSide, ATLAS_SIDE);
  const maxWindows = DRAW_NODES / encodeCascade(cascade).first.nodeCount;
  const kind = [
    'cascade',
    cascade.nodeFeatures.length,
    levels[0].width,
    levels[0].height,
    levels.length,
  ].join();
  const last = lastScans(cascade);
  // Fewer windows leave fewer survivors, and a single row of them always fits.
  for (let height = last.kind === kind ? Math.min(last.height, side) : side; ; height /= 2) {
    const atlases = packWindows(levels, parts, cascade, { width: side, height }, maxWindows);
    const hits = await runInSlices(
      scanAtlases(batch, source, cascade, levels, atlases, kind),
      batch.checkWanted,
    );
    if (!hits) continue;
    if (height < side) Object.assign(last, { kind, height });
    return hits;
  }
}

/** Gives nothing if an atlas has too many survivors. */
function* scanAtlases(
  batch: Batch,
  source: Surface,
  cascade: CheckedCascade,
  levels: Size[],
  atlases: Atlas<WindowRange>[],
  kind: string,
): Steps<Hits[] | undefined> {
  const { scoreOf } = encodeCascade(cascade);
  const { PLACE_BITS, DOUBTFUL, OVERFLOW } = LAYOUT;
  const listers = yield* waitFor(prepareStages(batch, source, cascade, atlases));
  const scorerOf = atFirstUse((level: Size) => exactScorer(cascade, gray as GrayImage, level));
  const hits: number[][] = levels.map(() => []);
  let gray: GrayImage | undefined;
  let count = 0;
  for (let first = 0; first < atlases.length && count <= MAX_HITS; first += ATLASES_A_READ) {
    const some = listers.slice(first, first + ATLASES_A_READ);
    const lists = yield* waitFor(readLists(batch, some, `${kind} ${first} ${atlases.length}`));
    if (lists.some((list) => list[1] === OVERFLOW)) return undefined;
    for (const [index, list] of lists.entries()) {
      // Compaction keeps the windows in the order of their pieces.
      const pieces = [...atlases[first + index].pieces].reverse();
      for (let i = 0; i < list.length && count <= MAX_HITS; i += 4) {
        const [u, v] = [list[i] % 2 ** PLACE_BITS, (list[i] >> PLACE_BITS) % 2 ** PLACE_BITS];
        let piece = pieces[pieces.length - 1];
        while (u < piece.x || u >= piece.x + piece.width || v < piece.y || v >= piece.y + piece.height) {
          piece = pieces[--pieces.length - 1];
        }
        // A window's place is that of the pixel before its first.
        const [x, y] = [u - piece.x + piece.left + 1, v - piece.y + piece.top + 1];
        let score = list[i] & DOUBTFUL ? undefined : scoreOf?.(list[i + 1], list[i + 2]);
        if (score === undefined) {
          gray ??= (yield* waitFor(readImages(batch, [source])))[0];
          score = yield* scorerOf(piece.image)(x, y, piece.step);
        }
        if (score === undefined) continue;
        hits[piece.level].push(x, y, score);
        if (++count % 4096 === 0) yield;
      }
    }
  }
  return hits;
}
