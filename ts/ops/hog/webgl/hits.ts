// Where each piece's scores lie on the GPU, and the way from there to hits.
import type { Atlas, Piece } from '../../../backends/webgl/atlas';
import type { Area, Batch } from '../../../backends/webgl/batch';
import type { Device } from '../../../backends/webgl/device';
import type { Surface } from '../../../backends/webgl/surface';
import type { Size } from '../../../base/rectangles';
import type { Hits } from '../../detect/levels';
import { areaOf } from '../definition';
import { HitList, type Scan, type WindowSearch } from '../plan';
import type { BlockRange } from './block-atlas';

/** Where a piece's scores lie. `across` counts the windows in one of its rows, whether asked for or not. */
type ScoreArea<Item> = Area & { piece: Piece<Item>; across: number };

const WINDOWS_A_TEXEL = 4;

// Filling fresh memory takes longer than copying the scores.
const spareBuffers = new WeakMap<Device, ArrayBuffer>();

/** For each atlas, the rows of one surface that take each piece's scores: see glsl/hog/windows.glsl. */
export function layOutScores<Item extends BlockRange>(
  atlases: Atlas<Item>[],
  { window, threshold }: WindowSearch,
): { size: Size; areas: ScoreArea<Item>[][] } {
  const blocks = atlases.reduce((sum, atlas) => sum + areaOf(atlas), 0);
  // Narrow, since each piece leaves a row part empty, but never so tall as to run out of layers.
  const size = { width: Math.max(32, Math.ceil(blocks / 2 ** 18)), height: 0 };
  const areas = atlases.map(({ pieces }) =>
    pieces.map((piece) => {
      const { width, height: y } = size;
      const across = piece.blocks.width - window.width + 1;
      const down = Math.ceil((piece.blocks.height - window.height + 1) / WINDOWS_A_TEXEL);
      const height = Math.ceil((across * down) / width);
      size.height += height;
      const uniforms = { start: [piece.x, piece.y, y], widths: [width, across], threshold };
      return { x: 0, y, width, height, uniforms, piece, across };
    }),
  );
  return { size, areas };
}

export async function readHits(
  batch: Batch,
  target: Surface,
  areas: ScoreArea<Scan>[],
  search: WindowSearch,
): Promise<Hits[]> {
  const spare = spareBuffers.get(batch.device);
  spareBuffers.delete(batch.device);
  const [buffer] = await batch.read([target], spare);
  const [scores, hits] = [new Float32Array(buffer), new HitList(search)];
  for (const area of areas) addHits(hits, area, scores, search);
  spareBuffers.set(batch.device, buffer);
  return hits.byLevel;
}

function addHits(hits: HitList, area: ScoreArea<Scan>, scores: Float32Array, { step }: WindowSearch): void {
  const { piece, across } = area;
  let mayHit = false;
  for (let y = 0; y < piece.windows.height; y++) {
    const row = y * step.height;
    const lane = row % WINDOWS_A_TEXEL;
    const first = 4 * area.y * area.width + (row - lane) * across;
    // Once for each row of texels.
    if (lane < step.height) mayHit = anyHits(scores, first, first + 4 * across);
    if (mayHit) hits.addRow(piece, y, scores, first + lane, 4 * step.width);
  }
}

function anyHits(scores: Float32Array, first: number, end: number): boolean {
  for (let i = first; i < end; i += WINDOWS_A_TEXEL) if (scores[i] !== -Infinity) return true;
  return false;
}
