// Takes the windows of an atlas through a cascade. All take the first stage; then the living are compacted again
// and again, so that the fragments which run side by side all have work.
import acceptedShader from '../../../../glsl/cascade/accepted.frag';
import firstStageShader from '../../../../glsl/cascade/first-stage.frag';
import laterStagesShader from '../../../../glsl/cascade/later-stages.frag';
import livingShader from '../../../../glsl/cascade/living.frag';
import nodesLibrary from '../../../../glsl/cascade/nodes.glsl';
import windowLibrary from '../../../../glsl/cascade/window.glsl';
import coverMarkedShader from '../../../../glsl/core/cover-marked.vert';
import { largestOf } from '../../../backends/webgl/atlas';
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
import type { WindowAtlas } from './layout';
import { encodeCascade, LAYOUT, packCorners, type StageRange } from './nodes';

/** The most nodes that one draw may evaluate: a fraction of a second on a slow phone, whose watchdog allows two. */
export const DRAW_NODES = 2 ** 25;

// Each of the two lists of survivors then takes at most 24 MB.
const MAX_SURVIVOR_ROWS = 1536;
// A list of windows is whole bands of this many rows: see glsl/cascade/window.glsl.
const BAND = 16;

/**
 * For each atlas, what draws the list of glsl/cascade/accepted.frag. That reports an overflow if the atlas
 * has so many survivors that they fit no list, or would make a draw too long.
 */
export async function prepareStages(
  batch: Batch,
  source: Surface,
  cascade: CheckedCascade,
  atlases: WindowAtlas[],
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
    prepareIntegrals(batch, cascade, largest),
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
  const bandsOf = ({ height, step }: WindowAtlas): number => Math.ceil(height / step / BAND);
  const mostBands = Math.max(...atlases.map(bandsOf));
  const survivorBands = Math.min(mostBands, Math.min(MAX_SURVIVOR_ROWS, device.tileSide) / BAND);
  const list = (format: SurfaceFormat, room: number, bands: number): Surface =>
    batch
      .surface(format, { width: LIST_WIDTH, height: BAND * room })
      .cropped({ width: LIST_WIDTH, height: BAND * bands });
  const [insetWidth, insetHeight] = [cascade.width - 2, cascade.height - 2];
  const inset = { inset: packCorners([1, 1, insetWidth, insetHeight]), area: insetWidth * insetHeight };

  const bindNodes = ({ block, nodeCount }: StageRange): Uniforms => {
    for (const half of [0, 1]) device.uniformBlocks.bind(blocks, block + half, half);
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
    const { pieces, step } = atlas;
    const pixels = drawScales(index, batch.surface('gray', largest).cropped(atlas));
    const integrals = drawIntegrals(pixels, pieces, step);
    const uniforms = { ...integrals, stepBits: step - 1 };
    let windows = batch.draw(
      firstStage,
      batch.clear(list('singles', mostBands, bandsOf(atlas))),
      { ...uniforms, ...inset, ...bindNodes(first) },
      pieces.map(({ x, y, left, windows: { width, height } }) => ({
        ...{ x: x / step, y: y / step, width, height },
        uniforms: { cutColumn: left < 0 ? -1 : x / step },
      })),
    );
    let marked = markLiving(windows);
    for (const round of rounds) {
      device.gl.flush();
      const mostWindows = DRAW_NODES / Math.max(...round.map(({ nodeCount }) => nodeCount));
      const bands = Math.min(bandsOf(atlas), survivorBands, Math.floor(mostWindows / LIST_WIDTH / BAND));
      const survivors = list('words', survivorBands, bands);
      for (const pass of round) {
        batch.draw(laterStages, survivors, {
          ...{ ...uniforms, ...marked, ...bindNodes(pass), windows },
          isFirst: round === rounds[0],
          isVeto: pass !== round[0],
          rows: survivors.height,
        });
      }
      batch.release(windows);
      marked = markLiving((windows = survivors), marked);
    }
    const result = batch.draw(accepted, batch.list(room), { ...marked, windows });
    batch.release(windows, pixels, ...Object.values(integrals));
    releaseMarked(batch, marked);
    return result;
  });
}
