// Where each piece's scores lie on the GPU, and the way from there to hits. Only the hits are read back.
import hitsShader from '../../../../glsl/hog/hits.frag';
import listShader from '../../../../glsl/hog/list.frag';
import type { Atlas, Piece } from '../../../backends/webgl/atlas';
import type { Area, Batch } from '../../../backends/webgl/batch';
import {
  compactionLibrary,
  MARKS_A_TEXEL,
  prepareCompaction,
  readLists,
} from '../../../backends/webgl/compaction';
import type { Surface } from '../../../backends/webgl/surface';
import type { Size } from '../../../base/rectangles';
import { MAX_HITS, type Hits } from '../../image/windows';
import { areaOf } from '../definition';
import type { Scan, WindowSearch } from '../plan';
import { pairOf, type BlockRange } from './block-atlas';

/** Where a piece's scores lie. It has room for a window at every block, whether asked for or not. */
type ScoreArea<Item> = Area & { piece: Piece<Item> };

const WINDOWS_A_TEXEL = 4;

/** For each atlas, the rows of one surface that take each piece's scores: see glsl/hog/windows.glsl. */
export function layOutScores<Item extends BlockRange>(
  atlases: Atlas<Item>[],
  { classifier, window, step, threshold }: WindowSearch,
): { size: Size; areas: ScoreArea<Item>[][] } {
  const size = { width: 0, height: 0 };
  // The GPU has the threshold as the nearest f32.
  const excess = Math.fround(threshold) - threshold;
  const isInclusive = Number(excess > 0 || (excess === 0 && classifier.variant !== 'acl'));
  const areas = atlases.map(({ pieces }) =>
    pieces.map((piece) => {
      const y = size.height;
      const width = piece.blocks.width - window.width + 1;
      const windowRows = piece.blocks.height - window.height + 1;
      const height = Math.ceil(windowRows / WINDOWS_A_TEXEL);
      size.width = Math.max(size.width, width);
      size.height += height;
      const uniforms = {
        ...{ threshold, isInclusive, windowRows, windowStep: pairOf(step) },
        start: [piece.x, piece.y, y],
      };
      return { x: 0, y, width, height, uniforms, piece };
    }),
  );
  return { size, areas };
}

/** The function returned lists the hits among the scores in these areas, and gives those of each level. */
export async function prepareHits(
  batch: Batch,
  { classifier, levels, threshold }: WindowSearch,
): Promise<(scores: Surface, areas: ScoreArea<Scan>[]) => Promise<Hits[]>> {
  const [mark, list, compact] = await Promise.all([
    batch.device.program(hitsShader),
    batch.device.program(compactionLibrary, listShader),
    prepareCompaction(batch),
  ]);
  return async (scores, areas) => {
    const texels = Math.ceil((areaOf(scores) * WINDOWS_A_TEXEL) / MARKS_A_TEXEL);
    const marked = compact(batch.draw(mark, batch.list(texels, 'pairs'), { scores }), texels);
    const lister = (room: number): Surface => batch.draw(list, batch.list(room), { ...marked, scores });
    const [words] = await readLists(batch, [lister], `hog ${texels} ${threshold}`, [], MAX_HITS + 1);

    const floats = new Float32Array(words.buffer);
    const hits: number[][] = levels.map(() => []);
    const { blockStride } = classifier;
    // The hits are in the order of their areas.
    for (let i = 0, next = 0; i < words.length; i += 4) {
      const texel = Math.floor(words[i] / WINDOWS_A_TEXEL);
      while (texel >= (areas[next].y + areas[next].height) * scores.width) next++;
      const { y, piece } = areas[next];
      const row = (Math.floor(texel / scores.width) - y) * WINDOWS_A_TEXEL + (words[i] % WINDOWS_A_TEXEL);
      hits[piece.level].push(
        piece.left + (texel % scores.width) * blockStride.width,
        piece.top + row * blockStride.height,
        floats[i + 1],
      );
    }
    return hits;
  };
}
