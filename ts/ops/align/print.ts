// What speaks for and against the placement of a form, beside what evidence.ts knows of any picture.
//
// A blank form lacks none of its print in a copy that is filled in. A photo of a blank, or a copy that someone else
// filled in, has marks of its own. It is known by words that occur only once, and agree all over the page.
import type { Heap } from '../../backends/wasm/heap';
import { scatterOfPoints } from '../geometry/fit/scatter';
import { boundsOf } from '../image/levels';
import type { Patch } from '../registration/patches';
import { twinsOf } from './evidence';
import type { Candidate } from './inspect';
import { TUNING } from './tuning';
import { comparePrint } from './wasm';

export interface PrintEvidence {
  /** 1 if the template is a flat form, and 0 if it is a photo of a sheet. */
  flat: number;
  /** The log of the share of the print that the scene lacks. What repeats, as rules and boxes do, counts less. */
  missing: number;
  /** The log of the share of the agreeing patches whose shift is not their neighbour's. Blurred words fit at any shift. */
  slipping: number;
  /** The log of how many agreeing words that occur only once are in the poorest band of the page, from top to bottom. */
  words: number;
  /** The area over which those words are scattered, as a share of that of all patches. A letterhead gets little. */
  spread: number;
}

export function printEvidenceOf(heap: Heap, candidate: Candidate): PrintEvidence {
  const { levels, matrix, patches, agreeing } = candidate;
  const { trusted } = TUNING.correlation;
  // In a blurred photo no patch is trusted, and the best quarter stand in.
  const sorted = agreeing.map(({ correlation }) => correlation).sort((a, b) => b - a);
  const least = Math.min(trusted, sorted[sorted.length >> 2]);
  const guides = new Set(agreeing.filter(({ correlation }) => correlation >= least));
  const print = comparePrint(heap, levels, matrix, patches, guides);
  const twins = twinsOf(heap, candidate, patches);

  const steady = new Set(patches.filter((_, i) => print[i].slip < TUNING.maxSlip));
  const slipping = agreeing.filter((patch) => !steady.has(patch));
  const isWord = (patch: Patch, i: number): boolean =>
    guides.has(patch) && twins[i] < trusted && 1 - patch.correlation < TUNING.twinRatio * (1 - twins[i]);
  const words = patches.filter((patch, i) => steady.has(patch) && isWord(patch, i));
  const { y, height } = boundsOf(patches.map(({ anchor }) => anchor));
  const wordsInBands = Array.from(
    { length: TUNING.bands },
    (_, band) =>
      words.filter(({ anchor }) => Math.floor((TUNING.bands * (anchor[1] - y)) / height) === band).length,
  );
  const weighted = (valueAt: (i: number) => number): number =>
    twins.reduce((sum, twin, i) => sum + (1 - twin) * valueAt(i), 0);
  return {
    flat: Math.sign(candidate.pictures.template.paper.bareShare),
    missing: Math.log(TUNING.noise.missing + weighted((i) => print[i].lost) / weighted(() => 1)),
    slipping: Math.log(TUNING.noise.slipping + slipping.length / agreeing.length),
    words: Math.log1p(Math.min(...wordsInBands)),
    spread:
      (Math.min(1, areaOf(words) / areaOf(patches) || 0) * words.length) / (words.length + TUNING.fewWords),
  };
}

function areaOf(patches: Patch[]): number {
  const { long, short } = scatterOfPoints(patches.map(({ anchor }) => anchor));
  return long * short;
}
