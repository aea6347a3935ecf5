// What speaks for and against a matrix. weights.ts says how much each feature counts.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, project, scaling, type Point } from '../../base/matrix';
import { partAround, type PyramidLevel } from '../image/levels';
import { sampleGrid, samplesOf } from '../image/wasm/samples';
import { compareCells } from '../registration/cells';
import type { Patch } from '../registration/patches';
import { twinCorrelations, type CellMeasures } from '../registration/wasm';
import type { Candidate } from './inspect';
import { landing, sampleOf } from './patches';
import { pixelSize, type Picture } from './picture';
import { isExplained, type Matching } from './seeds';
import { TUNING } from './tuning';

export interface Evidence {
  /** The log of how many patches agree. */
  patches: number;
  /** The log of the candidate's coverage. A stamp or a letterhead gets little. */
  coverage: number;
  /** The share of the overlap that is out of the agreeing patches' reach. */
  unreached: number;
  /** The log of how far a typical agreeing patch is from its best twin in the template, as one minus their correlation. */
  distinctness: number;
  /** The log of how many pixels a typical agreeing patch is from its place. Parts that are only alike fit loosely. */
  misfit: number;
  /** The log of how many matches of features the matrix explains. */
  explained: number;
  /** The log of their share of the matches in the overlap. Each of the others is a vote for another placement. */
  explainedShare: number;
  /** The log of the share of the overlap's detail, in either picture, that differs. */
  differing: number;
}

export function evidenceOf(heap: Heap, candidate: Candidate, { matches, threshold }: Matching): Evidence {
  const { pictures, matrix, agreeing, coverage, unreached } = candidate;
  const [template, scene] = [pictures.template.pyramid[0], pictures.scene.pyramid[0]];
  const forward = compose(invert(scene.toSource), matrix);
  const back = invert(compose(matrix, template.toSource));
  const inOverlap = matches.filter(
    ({ from, to }) => landing(forward, from, scene.image, 0) ?? landing(back, to, template.image, 0),
  );
  const explained = inOverlap.filter((match) => isExplained(match, matrix, threshold)).length;
  const twins = twinsOf(heap, candidate, sampleOf(agreeing, TUNING.patches.sample)).sort();
  const shifts = Float64Array.from(agreeing, ({ shift }) => Math.hypot(...shift)).sort();
  return {
    patches: Math.log1p(agreeing.length),
    coverage: Math.log(TUNING.noise.usual + coverage),
    unreached,
    distinctness: Math.log(TUNING.noise.usual + 1 - twins[twins.length >> 1]),
    misfit: Math.log(TUNING.noise.misfit + shifts[shifts.length >> 1]),
    explained: Math.log1p(explained),
    explainedShare: Math.log((explained + 1) / (inOverlap.length + 2)),
    differing: Math.log(TUNING.noise.differing + differingShare(cellsOf(heap, candidate))),
  };
}

/** For each of these patches, its greatest correlation with another place in the template. */
export function twinsOf(
  heap: Heap,
  { anchors, levels: { templateLevel } }: Candidate,
  patches: Patch[],
): Float32Array {
  const toLevel = invert(templateLevel.toSource);
  const inLevel = (point: Point): Point => project(toLevel, point[0], point[1]);
  const points = patches.map(({ anchor }) => inLevel(anchor));
  return twinCorrelations(heap, templateLevel.image, points, anchors.map(inLevel));
}

/** The cells that lie mostly in the overlap. Both working levels are halved until that has few enough pixels. */
function cellsOf(heap: Heap, { pictures, matrix, levels, overlap, zoom, octave }: Candidate): CellMeasures[] {
  const area = ((overlap.side * zoom) / pixelSize(levels.imageLevel)) ** 2;
  const halvings = Math.max(0, Math.ceil(Math.log2(area / TUNING.comparedPixels) / 2));
  const halved = ({ pyramid }: Picture, first: number): PyramidLevel =>
    pyramid[Math.min(first + halvings, pyramid.length - 1)];
  const level = halved(pictures.scene, octave);
  const own = halved(pictures.template, pictures.template.pyramid.indexOf(levels.templateLevel));
  const part = partAround(level, overlap.samples, matrix, TUNING.squareSide);
  if (!(part.width * part.height > 0)) return [];
  const toOwn = compose(invert(compose(matrix, own.toSource)), level.toSource, scaling(1, 1, part.x, part.y));
  const grid = {
    columns: Math.ceil(part.width / TUNING.squareSide),
    rows: Math.ceil(part.height / TUNING.squareSide),
    toCell: scaling(1 / TUNING.squareSide),
  };
  return heap
    .scope(() => {
      const pixels = samplesOf(heap, heap.region(level.image, part));
      return compareCells(heap, sampleGrid(heap, own.image, toOwn, part, 1), pixels, grid);
    })
    .filter(({ pixels }) => pixels > TUNING.squareSide ** 2 / 2);
}

/** Squaring keeps the noise of many plain cells from adding up. */
function differingShare(cells: CellMeasures[]): number {
  const total = cells.reduce((sum, { contrast }) => sum + contrast ** 2, 0);
  return total > 0 ? cells.reduce((sum, { wrongness }) => sum + wrongness ** 2, 0) / total : 1;
}
