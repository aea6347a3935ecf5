// What speaks for and against a matrix. weights.ts says how much each feature counts.
import type { Heap } from '../../backends/wasm/heap';
import { compose, invert, project, scaling, type Point } from '../../base/matrix';
import { finestWithin, partAround } from '../image/levels';
import { sampleGrid, samplesOf } from '../image/wasm/samples';
import { compareCells, type Cell } from '../registration/cells';
import { twinCorrelations } from '../registration/wasm';
import type { Candidate } from './inspect';
import { landing, zoomAt } from './patches';
import { pixelSize, type Picture } from './picture';
import { isExplained, type Matching } from './seeds';

// The overlap is compared in at most this many pixels, in cells of this side.
const MAX_PIXELS = 60_000;
const CELL_SIDE = 10;
// Twins are looked for of about this many patches.
const TWIN_SAMPLE = 64;
// This is added to a share before its logarithm is taken. Smaller ones differ only by noise.
const FLOOR = 0.005;

export interface Evidence {
  /** The log of how many patches agree. */
  patches: number;
  /** The log of the candidate's coverage. A stamp or a letterhead gets little. */
  coverage: number;
  /** The share of the overlap that is out of the agreeing patches' reach. */
  unreached: number;
  /** The log of how far a typical agreeing patch is from its best twin in the template, as one minus their correlation. */
  distinctness: number;
  /** The log of how many matches of features the matrix explains. */
  explained: number;
  /** Their share of the matches in the overlap. Each of the others is a vote for another placement. */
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
  return {
    patches: Math.log1p(agreeing.length),
    coverage: Math.log(FLOOR + coverage),
    unreached,
    distinctness: Math.log(FLOOR + 1 - twinCorrelationOf(heap, candidate)),
    explained: Math.log1p(explained),
    explainedShare: (explained + 1) / (inOverlap.length + 2),
    differing: Math.log(FLOOR + differingShare(cellsOf(heap, candidate))),
  };
}

/** The median over the agreeing patches. */
function twinCorrelationOf(heap: Heap, { points, anchors, levels: { templateLevel } }: Candidate): number {
  const step = Math.max(1, points.length / TWIN_SAMPLE);
  const toLevel = invert(templateLevel.toSource);
  const inLevel = (point: Point): Point => project(toLevel, point[0], point[1]);
  const sample = points.filter((_, i) => i % step < 1).map(inLevel);
  return twinCorrelations(heap, templateLevel.image, sample, anchors.map(inLevel)).sort()[sample.length >> 1];
}

/** The cells that lie mostly in the overlap. */
function cellsOf(heap: Heap, candidate: Candidate): Cell[] {
  const { template, scene } = candidate.pictures;
  const { matrix, levels, overlap, points } = candidate;
  const zoom = zoomAt(matrix, points[points.length >> 1]);
  const level = finestWithin(
    scene.pyramid.slice(candidate.octave),
    (MAX_PIXELS * areaOf(scene)) / (overlap.side * zoom) ** 2,
  );
  // The template is halved as often as the scene.
  const halvings = scene.pyramid.indexOf(level) - candidate.octave;
  const own =
    template.pyramid[
      Math.min(template.pyramid.indexOf(levels.templateLevel) + halvings, template.pyramid.length - 1)
    ];
  const part = partAround(level, overlap.samples, matrix, CELL_SIDE);
  if (!(part.width * part.height > 0)) return [];
  const toOwn = compose(invert(compose(matrix, own.toSource)), level.toSource, scaling(1, 1, part.x, part.y));
  const grid = {
    columns: Math.ceil(part.width / CELL_SIDE),
    rows: Math.ceil(part.height / CELL_SIDE),
    toCell: scaling(1 / CELL_SIDE),
  };
  return heap
    .scope(() => {
      const pixels = samplesOf(heap, heap.region(level.image, part));
      return compareCells(heap, sampleGrid(heap, own.image, toOwn, part, 1), pixels, grid);
    })
    .filter(({ moments }) => moments.weight > CELL_SIDE ** 2 / 2);
}

/** In pixels of its source. */
function areaOf({ pyramid: [level] }: Picture): number {
  return level.image.width * level.image.height * pixelSize(level) ** 2;
}

/** Squaring keeps the noise of many plain cells from adding up. */
function differingShare(cells: Cell[]): number {
  const total = cells.reduce((sum, { contrast }) => sum + contrast ** 2, 0);
  return total > 0 ? cells.reduce((sum, { wrongness }) => sum + wrongness ** 2, 0) / total : 1;
}
