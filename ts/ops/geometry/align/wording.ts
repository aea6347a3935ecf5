// Two copies of a form that different people filled in each have ink that the other lacks. So do two forms with one
// layout. But those share only a letterhead, a footer and parts that repeat, where copies share their words too.
import type { Heap } from '../../../backends/wasm/heap';
import type { Steps } from '../../../base/tasks';
import { PATCH_SIDE } from '../../flow/wasm';
import { mahalanobis, scatterOfPoints } from '../fit/scatter';
import { cellOf, type Growth } from './grow';
import { moveTogether, squaredGap, trackPatches, TRUSTED_CORRELATION, type Patch } from './patches';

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
// Across any of these directions, the page less this share at each end must hold so many words that do not repeat.
const DIRECTIONS = 16;
const END = 0.2;
const MIN_WORDS = 10;
// This share of the patches at each end may be strays beside the page.
const STRAYS = 0.02;

/** Whether words that occur only once agree in the body of the page, whichever way up it is. */
export function* sharesWording(heap: Heap, { layers, matrix }: Growth, patches: Patch[]): Steps<boolean> {
  const isTrusted = ({ correlation, shift }: Patch): boolean =>
    correlation > TRUSTED_CORRELATION && Math.hypot(...shift) < MAX_SHIFT;
  const trusted = patches.filter(isTrusted);
  const others = patches.filter((patch) => !isTrusted(patch));
  const words = wordsOf(trusted, others);
  const bodies = Array.from({ length: DIRECTIONS }, (_, i) =>
    bodyOf(words, patches, (i * Math.PI) / DIRECTIONS),
  );

  const repeats = (word: Patch): boolean => {
    const elsewhere = trusted
      .filter((twin) => squaredGap(word, twin) > PATCH_SIDE ** 2)
      .sort((a, b) => squaredGap(word, a) - squaredGap(word, b))
      .slice(0, MAX_TWINS)
      .map(({ corner }) => ({ ...word, shift: corner }));
    return trackPatches(heap, layers, matrix, elsewhere).some(
      ({ correlation }) => correlation > word.correlation - TWIN_MARGIN,
    );
  };
  // Looking for a twin is slow, so the likeliest to fail goes first, and each stops once its outcome is known.
  const isSingle = new Map<Patch, boolean>();
  for (const body of bodies.sort((a, b) => a.length - b.length)) {
    for (let i = 0, wanted = MIN_WORDS; wanted > 0; i++) {
      if (body.length - i < wanted) return false;
      yield;
      isSingle.set(body[i], isSingle.get(body[i]) ?? !repeats(body[i]));
      if (isSingle.get(body[i])) wanted--;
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

/** The words that are at neither end of the page, going along this angle. */
function bodyOf(words: Patch[], patches: Patch[], angle: number): Patch[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const along = ({ anchor }: Patch): number => anchor[0] * cos + anchor[1] * sin;
  const places = new Float32Array(patches.map(along)).sort();
  const [first, last] = [STRAYS, 1 - STRAYS].map((share) => places[Math.floor(share * places.length)]);
  return words.filter((word) => Math.min(along(word) - first, last - along(word)) > END * (last - first));
}
