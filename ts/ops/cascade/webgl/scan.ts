// A cascade's scan on the GPU, with exactly the windows and scores of WebAssembly. The GPU settles all but the few
// windows that come within its rounding of a threshold, and the exact evaluator takes those.
import type { Batch } from '../../../backends/webgl/batch';
import { readLists } from '../../../backends/webgl/compaction';
import { LIST_WIDTH } from '../../../backends/webgl/device';
import type { Surface } from '../../../backends/webgl/surface';
import { atFirstUse } from '../../../base/first-use';
import type { GrayImage } from '../../../base/pixels';
import type { Size } from '../../../base/rectangles';
import { MAX_SIDE } from '../../../base/rules';
import { runInSlices, waitFor, type Steps } from '../../../base/tasks';
import { MAX_HITS, type Hits } from '../../image/windows';
import { readImages } from '../../image/webgl/images';
import { exactScorer } from '../evaluate';
import type { CheckedCascade } from '../model';
import type { CascadePart } from '../parts';
import { packWindows, type WindowAtlas } from './layout';
import { encodeCascade, LAYOUT } from './nodes';
import { DRAW_NODES, prepareStages } from './stages';

// Full HD then takes one readback. A larger scan waits for the GPU now and then, and can be stopped there.
const ATLASES_A_READ = 6;

// Two scales of full HD fit one above the other, and all the textures of a scan take under 200 MB.
const ATLAS_HEIGHT = 2304;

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
  const { tileSide } = batch.device;
  const fullHeight = Math.min(tileSide, ATLAS_HEIGHT);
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
  for (let height = last.kind === kind ? Math.min(last.height, fullHeight) : fullHeight; ; height /= 2) {
    const atlases = packWindows(levels, parts, cascade, { width: tileSide, height }, maxWindows);
    const hits = await runInSlices(
      scanAtlases(batch, source, cascade, levels, atlases, kind),
      batch.checkWanted,
    );
    if (!hits) continue;
    if (height < fullHeight) Object.assign(last, { kind, height });
    return hits;
  }
}

/** Gives nothing if an atlas has too many survivors. */
function* scanAtlases(
  batch: Batch,
  source: Surface,
  cascade: CheckedCascade,
  levels: Size[],
  atlases: WindowAtlas[],
  kind: string,
): Steps<Hits[] | undefined> {
  const { scoreOf } = encodeCascade(cascade);
  const { BORDERLINE, OVERFLOW } = LAYOUT;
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
      const { pieces, step } = atlases[first + index];
      for (let i = 0; i < list.length && count <= MAX_HITS; i += 4) {
        const place = list[i] % BORDERLINE;
        const [u, v] = [step * (place % LIST_WIDTH), step * Math.floor(place / LIST_WIDTH)];
        const piece = pieces.find(
          ({ x, y, width, height }) => u >= x && u < x + width && v >= y && v < y + height,
        ) as WindowAtlas['pieces'][number];
        // A window's place is that of the pixel before its first.
        const [x, y] = [u - piece.x + piece.left + 1, v - piece.y + piece.top + 1];
        let score = list[i] & BORDERLINE ? undefined : scoreOf?.(list[i + 1], list[i + 2]);
        if (score === undefined) {
          gray ??= (yield* waitFor(readImages(batch, [source])))[0];
          score = yield* scorerOf(piece.image)(x, y, step);
        }
        if (score === undefined) continue;
        hits[piece.level].push(x, y, score);
        if (++count % 4096 === 0) yield;
      }
    }
  }
  return hits.map(inRasterOrder);
}

/** That is WebAssembly's order, so sums over the hits round alike. */
function inRasterOrder(hits: number[]): Hits {
  const count = hits.length / 3;
  // A hit's place and its index make one number, which sorts many times faster than by a function.
  const keys = new Float64Array(count)
    .map((_, i) => (hits[3 * i + 1] * MAX_SIDE + hits[3 * i]) * count + i)
    .sort();
  return hits.map((_, i) => hits[3 * (keys[Math.floor(i / 3)] % count) + (i % 3)]);
}
