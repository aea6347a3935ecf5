// Tells a page from the other quadrilaterals in a photo: boxes printed on it, the desk, a window.
// Each cue adds to the log-odds that a quadrilateral is the page, against there being none. The weights are
// the mean of two multinomial logistic fits to rendered pages, photos of pages and photos without. See
// docs/accuracy/pages.md.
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

// Samples each way across a quadrilateral, at first and for a second look, and across the photo.
const GRID = 8;
const FINE_GRID = 20;
const WHOLE_GRID = 30;
const NO_PAGE = -3.9;
const MIN_BARE_LEVEL = Math.log(100);
const NEUTRAL = { warmth: 0, green: 0 };

/** From −1 to 1, and a half at `scale`, so that no one sample or cue can outweigh the rest. */
function soften(value: number, scale: number): number {
  return value / (Math.abs(value) + scale);
}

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

/** The log-odds that the colours in and around `corners` give. */
function colourOdds(sample: Sampler, corners: Point[], { area, white, printed }: Surroundings): number {
  const inner = ringOf(sample, corners, -2.5);
  const outer = ringOf(sample, corners, 2.5);
  const body = bodyOf(sample, corners, GRID);
  const level = quantile(inner, 'level', 0.7);
  const floor = quantile(inner, 'floor', 0.5);
  const tint = { warmth: quantile(inner, 'warmth', 0.5), green: quantile(inner, 'green', 0.5) };

  const contrast = mean(outer, (each) =>
    soften(tintBetween(each, tint) + Math.abs(each.level - level) / 3, 0.07),
  );
  const brighter = mean(inner, (each, i) => soften(each.level - outer[i].level, 0.03));
  const roughness = mean(inner, (each, i) =>
    soften(Math.abs(each.level - inner[(i + 1) % inner.length].level), 0.06),
  );
  const unlikePaper = Math.max(
    soften(Math.hypot(tint.warmth, tint.green), 0.3),
    soften(Math.max(0, white - level), 0.5),
  );
  // A phone or a coaster has an outline as good as any page's. So only a large sheet of paper may be bare.
  const mayBeBare =
    brighter > -0.5 && unlikePaper < 0.55 && level > MIN_BARE_LEVEL && areaOf(corners) > area / 20;
  if (!mayBeBare && isBare(sample, corners)) return -Infinity;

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
  return (
    // A page has an even margin, unlike what lies outside it, and mostly brighter.
    6.5 * contrast +
    2.1 * brighter -
    15.4 * roughness -
    4.4 * mean(inner, (each) => soften(tintBetween(each, tint), 0.07)) -
    3.4 * mean(inner, (each) => soften(each.texture, 0.1)) -
    // One that is not white has print. Light strokes are print where they lie on the margin's colour.
    9.5 * unlikePaper * blankness +
    5.4 * soften(lightPrint, 0.02) -
    3.1 * soften(lightStrokes, 0.05) -
    // What has print around it is likely to be a picture or a shaded table, the more so if it is darker.
    printOutside * (2.6 + 4.5 * Math.max(0, -brighter) * paperOutside)
  );
}

/** The log-odds that its outline gives, among all of `quads`. */
function outlineOdds(
  size: Size,
  { corners, support, overshoot, divider, score }: Quad,
  quads: Quad[],
): number {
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
  return (
    // The sides lie on edges, which end at the corners.
    5 * mean(support, (share) => share) +
    3 * Math.min(...support) -
    8.9 * overshoot -
    3.7 * divider -
    // It is an oblong that faces the camera.
    5 * soften(skew, 0.06) -
    14.7 * Math.max(0, tilt - 0.6) -
    1.9 * Math.max(0, 1 - 4 * Math.abs(Math.log(aspect))) +
    // It is large, near the middle, and within no other that is nearly as good.
    1.7 * Math.log(area / (size.width * size.height)) -
    16.6 * Math.min(0.2, Math.max(0, offCentre - 0.15)) -
    3.9 * Math.max(0, ...around.map((other) => other.score - score + 0.6))
  );
}

/** A thin border all round a picture is no desk. */
function isBorder({ width, height }: Size, corners: Point[]): boolean {
  const reach = MARGIN + Math.max(width, height) / 50;
  return corners.every(([x, y]) => Math.min(x, width - x) < reach && Math.min(y, height - y) < reach);
}

export function likeliestPage(thumbnail: Thumbnail, all: Quad[]): Quad | undefined {
  const quads = all.filter(({ corners }) => !isBorder(thumbnail, corners));
  const sample = samplerOf(thumbnail);
  const whole = bodyOf(sample, cornersOf(thumbnail), WHOLE_GRID);
  const white = quantile(whole, 'level', 0.98);
  const printed = whole.filter(
    (each) => each.print > 0 && each.level > white - 0.5 && tintBetween(each, NEUTRAL) < 0.15,
  );
  const odds = quads.map(
    (quad) =>
      outlineOdds(thumbnail, quad, quads) +
      colourOdds(sample, quad.corners, { area: thumbnail.width * thumbnail.height, white, printed }),
  );
  return quads[odds.indexOf(Math.max(NO_PAGE, ...odds))];
}
