// Tells a page from the other quadrilaterals in a photo: boxes printed on it, the desk, a window.
// A small network turns the cues of each into the log-odds that it is the page, against there being none.
// The factors only bring the cues to like sizes, so that one step suits all weights. A change here needs a new fit.
import { cornersOf, type Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { logOddsOf, soften, weightsOf } from './network';
import { likeliestShape, oddnessOf } from './proportions';
import { areaOf, holds, type Quad } from './quads';
import {
  bodyOf,
  mean,
  NEUTRAL,
  quantile,
  ringOf,
  samplerOf,
  tintBetween,
  tintOf,
  type Sample,
  type Sampler,
  type Tint,
} from './samples';
import { MARGIN, type Thumbnail } from './thumbnail';
import { PAGE_WEIGHTS } from './weights';

// Samples along a side, and each way across a quadrilateral and across the photo.
const PER_SIDE = 10;
const GRID = 8;
const WHOLE_GRID = 30;
// This trades missed pages against false ones. It is below 0 since the fit sees so many photos with no page.
const MIN_ODDS = -0.5;

/** What is known of the whole photo. */
interface Surroundings {
  /** The level of its brightest parts. */
  white: number;
  /** Its samples that are of print on white paper. */
  printed: Sample[];
}

/** The colour of a quadrilateral's margin. */
interface Margin extends Tint {
  level: number;
  floor: number;
}

/** The cues on the two sides of the outline. A page has an even margin, unlike what lies outside it. */
function rimCues(inner: Sample[], outer: Sample[], margin: Margin, white: number): number[] {
  const whole = [0, 0, 0, 0, 0];
  const sides = [0, 1, 2, 3].map((side) => {
    const sums = [0, 0, 0, 0, 0, 0];
    for (let i = side * PER_SIDE; i < (side + 1) * PER_SIDE; i++) {
      const within = inner[i];
      const without = outer[i];
      const next = (i + 1) % inner.length;
      // One side may run along a band, or cut through the page. So these are kept side by side.
      sums[0] += soften(tintBetween(within, without), 0.05);
      sums[1] += soften(within.level - without.level, 0.02);
      sums[2] += soften(within.warmth - without.warmth, 0.03);
      sums[3] += soften(tintBetween(within, margin), 0.07);
      sums[4] += soften(within.level - margin.level, 0.15);
      sums[5] += without.print;
      // A shadow makes margin and ground rough alike.
      whole[0] += soften(Math.abs(within.level - inner[next].level), 0.06);
      whole[1] += soften(Math.abs(without.level - outer[next].level), 0.06);
      // The ground is unlike this page, and unlike white paper. Print stops short of a page's edge.
      whole[2] += soften(tintBetween(without, margin) + Math.abs(without.level - margin.level) / 3, 0.07);
      whole[3] += 1 - soften(tintBetween(without, NEUTRAL) + Math.max(0, white - without.level) / 3, 0.15);
      whole[4] += within.print;
    }
    return sums;
  });
  const cues = whole.map((sum) => sum / 4);
  sides[0].forEach((_, k) => {
    const [a, b, c, d] = sides.map((sums) => sums[k]);
    const middle = (a + b + c + d) / 4;
    cues.push(middle, Math.min(a, b, c, d) - middle, Math.max(a, b, c, d) - middle);
  });
  return cues.map((cue) => (2 * cue) / PER_SIDE);
}

/** The cues within the outline. A page has print, and a mat holds something brighter than its margin. */
function bodyCues(body: Sample[], margin: Margin): number[] {
  let [dark, darkPrint, light, lightPrint, content, brighter, tinted] = [0, 0, 0, 0, 0, 0, 0];
  for (const each of body) {
    const stain = soften(tintBetween(each, margin), 0.07);
    // Strokes are print where they lie on the margin's colour.
    dark += each.print;
    darkPrint += each.print * (1 - stain);
    light += each.lightPrint;
    lightPrint += each.lightPrint * (1 - soften(Math.abs(each.floor - margin.floor), 0.15));
    content += soften(Math.abs(each.level - margin.level), 0.15);
    brighter += soften(Math.max(0, each.level - margin.level), 0.15);
    tinted += stain;
  }
  return [
    2 * soften(dark, 8),
    2 * soften(darkPrint, 2),
    2 * soften(light, 3),
    2 * soften(lightPrint, 1.3),
    2 * soften(dark + light, 1),
    content / 32,
    brighter / 16,
    tinted / 32,
  ];
}

function colourCues(sample: Sampler, corners: Point[], { white, printed }: Surroundings): number[] {
  const inner = ringOf(sample, corners, -2.5, PER_SIDE);
  const margin = {
    level: quantile(inner, (each) => each.level, 0.7),
    floor: quantile(inner, (each) => each.floor, 0.5),
    ...tintOf(inner),
  };
  // What has print around it is likely to be a picture or a shaded table.
  const printOutside = printed.reduce(
    (sum, { x, y, print }) => sum + (holds(corners, [x, y], 0) ? 0 : print),
    0,
  );
  return [
    ...rimCues(inner, ringOf(sample, corners, 2.5, PER_SIDE), margin, white),
    ...bodyCues(bodyOf(sample, corners, GRID), margin),
    2 * soften(printOutside, 9),
    // Most pages are white.
    2 * soften(tintBetween(margin, NEUTRAL), 0.3),
    2 * soften(Math.max(0, white - margin.level), 0.5),
    2 * (margin.level - 5),
  ];
}

/** How good the best others are that lie just around `quad`, continue it, lie well around it, and lie within it. */
function alternativeCues({ corners, score }: Quad, quads: Quad[]): number[] {
  const cues = [0, 0, 0, 0];
  for (const other of quads) {
    const ratio = areaOf(other.corners) / areaOf(corners);
    const isHeld = (corner: Point): boolean => holds(corners, corner, 2);
    let kind;
    if (ratio > 1.02 && corners.every((corner) => holds(other.corners, corner, 2))) {
      kind = ratio < 1.08 ? 0 : 2 - +other.corners.some(isHeld);
    } else if (ratio < 0.94 && ratio > 0.35 && other.corners.every(isHeld)) kind = 3;
    else continue;
    cues[kind] = Math.max(cues[kind], 2 * (other.score - score + 0.6));
  }
  return [2 * (quads[0].score - score), ...cues];
}

function outlineCues(size: Size, { corners, weakest, overshoot, divider, score }: Quad): number[] {
  const { aspect, skew, tilt } = likeliestShape(corners, size);
  const elongation = Math.abs(Math.log(aspect));
  const offCentre = Math.hypot(
    mean(corners, ([x]) => x / size.width - 0.5),
    mean(corners, ([, y]) => y / size.height - 0.5),
  );
  return [
    // The sides lie on edges, which end at the corners.
    score - 3,
    2 * weakest - 1,
    4 * overshoot,
    2 * divider,
    // It is an oblong of a usual shape that faces the camera.
    2 * soften(skew, 0.06),
    2 * soften(skew, 0.015),
    2 * tilt,
    8 * Math.max(0, tilt - 0.55),
    elongation,
    Math.max(0, 1 - 4 * elongation),
    1 - soften(oddnessOf(aspect), 0.03),
    // It is large, near the middle, and in the frame.
    Math.log(areaOf(corners) / (size.width * size.height)) / 2 + 1,
    4 * offCentre,
    2 * mean(corners, ([x, y]) => +(Math.min(x, y, size.width - x, size.height - y) < MARGIN)),
  ];
}

/** A thin border all round a picture is no desk. */
function isBorder({ width, height }: Size, corners: Point[]): boolean {
  const reach = MARGIN + Math.max(width, height) / 50;
  return corners.every(([x, y]) => Math.min(x, width - x) < reach && Math.min(y, height - y) < reach);
}

/** Those of `all` that may be a page, with their cues. */
export function candidatesOf(thumbnail: Thumbnail, all: Quad[]): { quad: Quad; cues: Float32Array }[] {
  const quads = all.filter(({ corners }) => !isBorder(thumbnail, corners));
  const sample = samplerOf(thumbnail);
  const whole = bodyOf(sample, cornersOf(thumbnail), WHOLE_GRID);
  const white = quantile(whole, (each) => each.level, 0.98);
  const printed = whole.filter(
    (each) => each.print > 0 && each.level > white - 0.5 && tintBetween(each, NEUTRAL) < 0.15,
  );
  return quads.map((quad) => ({
    quad,
    cues: new Float32Array([
      1,
      ...colourCues(sample, quad.corners, { white, printed }),
      ...alternativeCues(quad, quads),
      ...outlineCues(thumbnail, quad),
    ]),
  }));
}

export function likeliestPage(thumbnail: Thumbnail, quads: Quad[]): Quad | undefined {
  const candidates = candidatesOf(thumbnail, quads);
  const weights = weightsOf(PAGE_WEIGHTS);
  const odds = candidates.map(({ cues }) => logOddsOf(weights, cues));
  return candidates[odds.indexOf(Math.max(MIN_ODDS, ...odds))]?.quad;
}
