// Takes the windows of an atlas through a cascade. All take the first stage; then the living are compacted again
// and again, so that the fragments which run side by side all have work.
import acceptedShader from '../../../../glsl/cascade/accepted.frag';
import firstStageShader from '../../../../glsl/cascade/first-stage.frag';
import laterStagesShader from '../../../../glsl/cascade/later-stages.frag';
import livingShader from '../../../../glsl/cascade/living.frag';
import nodesLibrary from '../../../../glsl/cascade/nodes.glsl';
import windowLibrary from '../../../../glsl/cascade/window.glsl';
import coverMarkedShader from '../../../../glsl/core/cover-marked.vert';
import { largestOf, type Atlas } from '../../../backends/webgl/atlas';
import type { Batch, Uniforms } from '../../../backends/webgl/batch';
import {
  compactionLibrary,
  MARKS_A_TEXEL,
  prepareCompaction,
  releaseMarked,
  type Lister,
  type Marked,
} from '../../../backends/webgl/compaction';
import { defines, LIST_WIDTH } from '../../../backends/webgl/device';
import type { Surface, SurfaceFormat } from '../../../backends/webgl/surface';
import { prepareScales } from '../../image/webgl/scales';
import { hasTilted, type CheckedCascade } from '../model';
import { prepareIntegrals } from './integrals';
import { listWindows, type WindowRange } from './layout';
import { encodeCascade, LAYOUT, type Pass } from './nodes';

/** The most nodes that one draw may evaluate: a fraction of a second on a slow phone, whose watchdog allows two. */
export const DRAW_NODES = 2 ** 25;

// Each of the two lists of survivors then takes at most 24 MB.
const MAX_SURVIVOR_ROWS = 1536;

/**
 * For each atlas, what draws the list of glsl/cascade/accepted.frag. That reports an overflow if the atlas
 * has so many survivors that they fit no list, or would make a draw too long.
 */
export async function prepareStages(
  batch: Batch,
  source: Surface,
  cascade: CheckedCascade,
  atlases: Atlas<WindowRange>[],
): Promise<Lister[]> {
  const { device } = batch;
  const { blocks, first, rounds } = encodeCascade(cascade);
  const largest = largestOf(atlases);
  const layout = [defines(LAYOUT), windowLibrary];
  const variant = defines({ LBP: Number(cascade.featureType === 'lbp'), TILTED: Number(hasTilted(cascade)) });
  const [drawScales, drawIntegrals, compact, firstStage, laterStages, living, accepted] = await Promise.all([
    prepareScales(
      batch,
      source,
      atlases.map(({ pieces }) => pieces),
      { border: 'replicate', borderValue: 0 },
    ),
    prepareIntegrals(batch, largest, hasTilted(cascade)),
    prepareCompaction(batch),
    device.program(variant, ...layout, nodesLibrary, firstStageShader),
    device.programWithin(
      coverMarkedShader,
      variant,
      ...layout,
      compactionLibrary,
      nodesLibrary,
      laterStagesShader,
    ),
    device.program(...layout, compactionLibrary, livingShader),
    device.program(...layout, compactionLibrary, acceptedShader),
  ]);
  const pixels = batch.surface('gray', largest);
  const listings = atlases.map(listWindows);
  const mostRows = Math.max(...listings.map(({ rows }) => rows));
  const survivorRows = Math.min(mostRows, MAX_SURVIVOR_ROWS, device.tileSide);
  const list = (format: SurfaceFormat, room: number, height: number): Surface =>
    batch.surface(format, { width: LIST_WIDTH, height: room }).cropped({ width: LIST_WIDTH, height });

  const bindNodes = ({ block, nodeCount }: Pass): Uniforms => {
    device.uniformBlocks.bind(blocks, block);
    return { nodeCount };
  };

  /** `gathered` are the marks that filled `windows`, if it is not full. They are released. */
  const markLiving = (windows: Surface, gathered?: Marked): Marked => {
    const room = windows.height * LIST_WIDTH;
    // A sampler needs a texture even where it is not read.
    const unread = { lowCounts: windows, middleCounts: windows, topCounts: windows };
    const uniforms = { ...unread, ...gathered, windows, room, isGathered: gathered !== undefined };
    const texels = room / MARKS_A_TEXEL;
    const marks = batch.draw(living, batch.list(texels, 'pairs'), uniforms);
    if (gathered) releaseMarked(batch, gathered);
    return compact(marks, texels);
  };

  return atlases.map((atlas, index) => (room) => {
    const { areas, rows } = listings[index];
    const integrals = drawIntegrals(drawScales(index, pixels.cropped(atlas)), atlas.pieces);
    const uniforms = { ...integrals, ...bindNodes(first), windowSize: [cascade.width, cascade.height] };
    let windows = batch.draw(firstStage, list('pairs', mostRows, rows), uniforms, areas);
    let marked = markLiving(windows);
    for (const round of rounds) {
      device.gl.flush();
      const height = Math.min(rows, survivorRows, Math.floor(DRAW_NODES / round[0].nodeCount / LIST_WIDTH));
      for (const pass of round) {
        const earlier = windows;
        windows = batch.draw(laterStages, list('words', survivorRows, height), {
          ...{ ...integrals, ...marked, ...bindNodes(pass), windows },
          gathers: pass === round[0],
          isFirst: pass === rounds[0][0],
          rows: height,
        });
        batch.release(earlier);
      }
      marked = markLiving(windows, marked);
    }
    const result = batch.draw(accepted, batch.list(room), { ...marked, windows });
    batch.release(windows, integrals.upright, integrals.tilted);
    releaseMarked(batch, marked);
    return result;
  });
}
