// Two copies of a form that different people filled in each have ink that the other lacks. So do two forms with one
// layout. But those share only a letterhead, a footer and parts that repeat, where copies share their words too.
import type { Heap } from '../../../backends/wasm/heap';
import { invert, project } from '../../../base/matrix';
import type { Steps } from '../../../base/tasks';
import { PATCH_SIDE } from '../../registration/wasm';
import { mahalanobis, scatterOfPoints } from '../../geometry/fit/scatter';
import { momentsOf, sampleGrid } from '../../image/wasm/samples';
import { findPatches, type LevelPair, type Patch } from '../../registration/patches';
import { cellOf, type Growth } from '../grow';
import { moveTogether, squaredGap, TRUSTED_CORRELATION } from '../patches';

// A word is so many trusted patches close together, with no other among them. A question's number is too short.
const WORD_PATCHES = 4;
const WORD_RADIUS = 3 * PATCH_SIDE;
// How many pixels its patches may be from where the matrix puts them.
const MAX_SHIFT = 1.5;
// In standard deviations of all the patches: the side of a square for which one word stands, and the page's edge.
const WORD_SPACING = 1 / 6;
const PAGE = 2.6;
// A word repeats if it correlates within this much as well at one of so many trusted patches nearby.
const TWIN_MARGIN = 0.04;
const MAX_TWINS = 120;
// Most twins are near, so the places are tried this many at a time.
const TWIN_BATCH = 12;
// Across any of these directions, the page less this share at each end must hold so many words that do not repeat.
const DIRECTIONS = 16;
const END = 0.2;
const BODY_WORDS = 10;
// A letterhead can be tall, so each of these bands of lines must hold some as well.
const BANDS = [0.05, 0.275, 0.5, 0.725].map((from) => [from, from + 0.225] as const);
const BAND_WORDS = 2;
// In pixels: half the length of a stroke that looks for the direction of the lines.
const STROKE = 2 * PATCH_SIDE;
// This share of the patches at each end may be strays beside the page.
const STRAYS = 0.02;

/** Whether words that occur only once agree in the body of the page, whichever way up it is. */
export function* sharesWording(heap: Heap, { levels, matrix }: Growth, patches: Patch[]): Steps<boolean> {
  const isTrusted = ({ correlation, shift }: Patch): boolean =>
    correlation > TRUSTED_CORRELATION && Math.hypot(...shift) < MAX_SHIFT;
  const trusted = patches.filter(isTrusted);
  const others = patches.filter((patch) => !isTrusted(patch));
  const words = wordsOf(trusted, others);
  const angles = Array.from({ length: DIRECTIONS }, (_, i) => (i * Math.PI) / DIRECTIONS);
  const down = angleOfLines(heap, levels, words, angles) + Math.PI / 2;
  const parts = [
    ...angles.map((angle) => ({ within: partOf(words, patches, angle, END, 1 - END), wanted: BODY_WORDS })),
    ...BANDS.map((band) => ({ within: partOf(words, patches, down, ...band), wanted: BAND_WORDS })),
  ];

  const repeats = (word: Patch): boolean => {
    const elsewhere = trusted
      .filter((twin) => squaredGap(word, twin) > PATCH_SIDE ** 2)
      .sort((a, b) => squaredGap(word, a) - squaredGap(word, b))
      .slice(0, MAX_TWINS)
      .map(({ corner }): Patch => ({
        ...word,
        shift: [corner[0] - word.corner[0], corner[1] - word.corner[1]],
      }));
    const isTwin = ({ correlation }: Patch): boolean => correlation > word.correlation - TWIN_MARGIN;
    for (let first = 0; first < elsewhere.length; first += TWIN_BATCH) {
      if (findPatches(heap, levels, matrix, elsewhere.slice(first, first + TWIN_BATCH)).some(isTwin))
        return true;
    }
    return false;
  };
  // Looking for a twin is slow, so the likeliest to fail goes first, and each stops once its outcome is known.
  const isSingle = new Map<Patch, boolean>();
  for (const { within, wanted } of parts.sort(
    (a, b) => a.within.length / a.wanted - b.within.length / b.wanted,
  )) {
    for (let i = 0, left = wanted; left > 0; i++) {
      if (within.length - i < left) return false;
      yield;
      isSingle.set(within[i], isSingle.get(within[i]) ?? !repeats(within[i]));
      if (isSingle.get(within[i])) left--;
    }
  }
  return true;
}

function wordsOf(trusted: Patch[], others: Patch[]): Patch[] {
  const scatter = scatterOfPoints([...trusted, ...others].map(({ anchor }) => anchor));
  const distance = mahalanobis(scatter);
  const words = new Map<number, Patch>();
  for (const patch of trusted) {
    const clear = others.reduce(
      (least, other) => Math.min(least, squaredGap(patch, other)),
      WORD_RADIUS ** 2,
    );
    const parts = trusted.filter((part) => squaredGap(patch, part) < clear && moveTogether(patch, part));
    if (parts.length >= WORD_PATCHES && distance(...patch.anchor) < PAGE) {
      words.set(cellOf(patch.anchor, WORD_SPACING * scatter.short), patch);
    }
  }
  return [...words.values()];
}

/** Of these angles in the template, the one along which strokes through the words meet most ink. */
function angleOfLines(heap: Heap, { templateLevel }: LevelPair, words: Patch[], angles: number[]): number {
  const toLevel = invert(templateLevel.toSource);
  const greys = angles.map((angle) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    let sum = 0;
    for (const { anchor } of words) {
      const [x, y] = project(toLevel, ...anchor);
      const along = [cos, 0, x - STROKE * cos, sin, 0, y - STROKE * sin, 0, 0, 1];
      sum += heap.scope(() => {
        const stroke = sampleGrid(heap, templateLevel.image, along, { width: 2 * STROKE + 1, height: 1 });
        return momentsOf(heap, stroke, stroke).meanA;
      });
    }
    return sum;
  });
  return angles[greys.indexOf(Math.min(...greys))];
}

/** The words between two shares of the way across the page, going along this angle. */
function partOf(words: Patch[], patches: Patch[], angle: number, from: number, to: number): Patch[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = ({ anchor }: Patch): number => anchor[0] * cos + anchor[1] * sin;
  const places = new Float32Array(patches.map(along)).sort();
  const [first, last] = [STRAYS, 1 - STRAYS].map((share) => places[Math.floor(share * places.length)]);
  return words.filter((word) => {
    const share = (along(word) - first) / (last - first);
    return share > from && share < to;
  });
}
