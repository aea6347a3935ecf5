// Tells a page from the other quadrilaterals in a photo: boxes printed on it, the desk, a window.
// Each cue, times its weight, adds to the log-odds that a quadrilateral is the page, against there being none.
import { cornersOf, type Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { likeliestShape } from './proportions';
import { areaOf, holds, type Quad } from './quads';
import {
  bodyOf,
  mean,
  printOf,
  quantile,
  ringOf,
  samplerOf,
  type Sample,
  type Sampler,
  type Tint,
} from './samples';
import { MARGIN, type Thumbnail } from './thumbnail';
import { WEIGHTS } from './weights';

// Samples each way across a quadrilateral, at first and for a second look, and across the photo.
const GRID = 8;
const FINE_GRID = 20;
const WHOLE_GRID = 30;
const MIN_BARE_LEVEL = Math.log(100);
const NEUTRAL = { warmth: 0, green: 0 };

/** From −1 to 1, and a half at `scale`, so that no one sample or cue can outweigh the rest. */
function soften(value: number, scale: number): number {
  return value / (Math.abs(value) + scale);
}

type Cues = Record<string, number>;

/** What is known of the whole photo. */
interface Surroundings {
  area: number;
  /** The level of its brightest parts. */
  white: number;
  /** Its samples that are of print on white paper. */
  printed: Sample[];
}

function tintBetween(a: Tint, b: Tint): number {
  return Math.abs(a.warmth - b.warmth) + Math.abs(a.green - b.green);
}

function roughnessOf(ring: Sample[]): number {
  return mean(ring, (each, i) => soften(Math.abs(each.level - ring[(i + 1) % ring.length].level), 0.06));
}

function isBare(sample: Sampler, corners: Point[]): boolean {
  // The closing and the opening cut corners, which would pass for print.
  const inset = corners.map(([x, y], i): Point => {
    const [farX, farY] = corners[(i + 2) % 4];
    const share = 6 / Math.hypot(farX - x, farY - y);
    return [x + share * (farX - x), y + share * (farY - y)];
  });
  return [GRID, FINE_GRID].every((grid) =>
    bodyOf(sample, inset, grid).every(({ print, lightPrint }) => print + lightPrint < 0.4),
  );
}

/** The cues in the colours in and around `corners`, or none if they rule out a page. */
function colourCues(
  sample: Sampler,
  corners: Point[],
  { area, white, printed }: Surroundings,
): Cues | undefined {
  const inner = ringOf(sample, corners, -2.5);
  const outer = ringOf(sample, corners, 2.5);
  const body = bodyOf(sample, corners, GRID);
  const level = quantile(inner, 'level', 0.7);
  const floor = quantile(inner, 'floor', 0.5);
  const tint = { warmth: quantile(inner, 'warmth', 0.5), green: quantile(inner, 'green', 0.5) };

  const contrast = mean(outer, (each) =>
    soften(tintBetween(each, tint) + Math.abs(each.level - level) / 3, 0.07),
  );
  const brighter = mean(inner, (each, i) => soften(each.level - outer[i].level, 0.02));
  const unlikePaper = Math.max(
    soften(Math.hypot(tint.warmth, tint.green), 0.3),
    soften(Math.max(0, white - level), 0.5),
  );
  // A phone or a coaster has an outline as good as any page's. So only a large sheet of paper may be bare.
  const mayBeBare =
    brighter > -0.5 && unlikePaper < 0.55 && level > MIN_BARE_LEVEL && areaOf(corners) > area / 20;
  if (!mayBeBare && isBare(sample, corners)) return undefined;

  const lightStrokes = mean(body, (each) => each.lightPrint);
  const lightPrint = mean(body, (each) => each.lightPrint * (1 - soften(Math.abs(each.floor - floor), 0.15)));
  const blankness = 1 - soften(printOf(body) / body.length + lightStrokes, 0.03);
  const printOutside = soften(
    printOf(printed.filter(({ x, y }) => !holds(corners, [x, y], 0))) / WHOLE_GRID ** 2,
    0.01,
  );
  const paperOutside = mean(
    outer,
    (each) => 1 - soften(tintBetween(each, NEUTRAL) + Math.max(0, white - each.level) / 3, 0.15),
  );
  const darkPrint = mean(body, (each) => each.print * (1 - soften(tintBetween(each, tint), 0.07)));
  return {
    // A page has an even margin, unlike what lies outside it. A shadow makes margin and ground uneven alike.
    contrast,
    roughness: roughnessOf(inner),
    groundRoughness: roughnessOf(outer),
    mottle: mean(inner, (each) => soften(tintBetween(each, tint), 0.07)),
    texture: mean(inner, (each) => soften(each.texture, 0.1)),
    // Dark print on white marks a page, however faint its edge. A small page needs more within it than a large one.
    darkPrint: brighter * soften(darkPrint, 0.03) * (1 - unlikePaper),
    content:
      -Math.log(areaOf(corners) / area) * mean(body, (each) => soften(Math.abs(each.level - level), 0.15)),
    // What holds something brighter than its margin is likely to be a folder or a mat.
    brighterWithin: mean(body, (each) => soften(Math.max(0, each.level - level), 0.15)),
    // One that is not white has print. Light strokes are print where they lie on the margin's colour.
    bareColour: unlikePaper * blankness,
    lightPrint: soften(lightPrint, 0.02),
    lightStrokes: soften(lightStrokes, 0.05),
    // What has print around it is likely to be a picture or a shaded table, the more so if it is darker.
    printOutside,
    onPaper: printOutside * Math.max(0, -brighter) * paperOutside,
    paperOutside,
  };
}

/** The cues in its outline, among all of `quads`. */
function outlineCues(size: Size, { corners, support, overshoot, divider, score }: Quad, quads: Quad[]): Cues {
  const { aspect, skew, tilt } = likeliestShape(corners, size);
  const area = areaOf(corners);
  const around = quads.filter(
    (other) =>
      areaOf(other.corners) > 1.06 * area && corners.every((corner) => holds(other.corners, corner, 2)),
  );
  const offCentre = Math.hypot(
    mean(corners, ([x]) => x / size.width - 0.5),
    mean(corners, ([, y]) => y / size.height - 0.5),
  );
  return {
    // The sides lie on edges, which end at the corners.
    behindBest: quads[0].score - score,
    weakest: Math.min(...support),
    overshoot,
    divider,
    // It is an oblong that faces the camera.
    skew: soften(skew, 0.06),
    tilt: Math.max(0, tilt - 0.6),
    squareness: Math.max(0, 1 - 4 * Math.abs(Math.log(aspect))),
    // It is large, near the middle, and within no other that is nearly as good.
    area: Math.log(area / (size.width * size.height)),
    offCentre: Math.min(0.2, Math.max(0, offCentre - 0.15)),
    enclosed: Math.max(0, ...around.map((other) => other.score - score + 0.6)),
  };
}

/** A thin border all round a picture is no desk. */
function isBorder({ width, height }: Size, corners: Point[]): boolean {
  const reach = MARGIN + Math.max(width, height) / 50;
  return corners.every(([x, y]) => Math.min(x, width - x) < reach && Math.min(y, height - y) < reach);
}

/** Those of `all` that may be a page, with their cues. */
export function candidatesOf(thumbnail: Thumbnail, all: Quad[]): { quad: Quad; cues: Cues }[] {
  const quads = all.filter(({ corners }) => !isBorder(thumbnail, corners));
  const sample = samplerOf(thumbnail);
  const whole = bodyOf(sample, cornersOf(thumbnail), WHOLE_GRID);
  const white = quantile(whole, 'level', 0.98);
  const printed = whole.filter(
    (each) => each.print > 0 && each.level > white - 0.5 && tintBetween(each, NEUTRAL) < 0.15,
  );
  const surroundings = { area: thumbnail.width * thumbnail.height, white, printed };
  return quads.flatMap((quad) => {
    const cues = colourCues(sample, quad.corners, surroundings);
    return cues ? { quad, cues: { bias: 1, ...cues, ...outlineCues(thumbnail, quad, quads) } } : [];
  });
}

export function likeliestPage(thumbnail: Thumbnail, quads: Quad[]): Quad | undefined {
  const candidates = candidatesOf(thumbnail, quads);
  const odds = candidates.map(({ cues }) =>
    Object.entries(WEIGHTS).reduce((sum, [name, weight]) => sum + weight * cues[name], 0),
  );
  return candidates[odds.indexOf(Math.max(0, ...odds))]?.quad;
}
