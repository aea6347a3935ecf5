// Tells a page from the other quadrilaterals in a photo: boxes printed on it, the desk, a window.
// Each cue adds to the log-odds that a quadrilateral is the page, against there being none. The weights are
// a multinomial logistic fit to rendered pages, photos of pages and photos without: see docs/accuracy.md.
import { cornersOf, type Point } from '../../base/matrix';
import type { Size } from '../../base/rectangles';
import { shapeOf } from './proportions';
import { areaOf, holds, type Quad } from './quads';
import { bodyOf, mean, printOf, quantile, ringOf, samplerOf, type Sample, type Sampler } from './samples';
import { MARGIN, type Thumbnail } from './thumbnail';

// Samples each way across a quadrilateral, and across the photo.
const GRID = 8;
const WHOLE_GRID = 30;
const NO_PAGE = 2.4;

/** From −1 to 1, and a half at `scale`, so that no one sample or cue can outweigh the rest. */
function soften(value: number, scale: number): number {
  return value / (Math.abs(value) + scale);
}

/** What is known of the whole photo. */
interface Surroundings {
  /** The level of its brightest parts. */
  white: number;
  /** Its samples that are of print on white paper. */
  printed: Sample[];
}

/** The log-odds that the colours in and around `corners` give. */
function colourOdds(sample: Sampler, corners: Point[], { white, printed }: Surroundings): number {
  const [inner, outer, far] = [-2.5, 2.5, 9].map((offset) => ringOf(sample, corners, offset));
  const level = quantile(inner, 'level', 0.7);
  const warmth = quantile(inner, 'warmth', 0.5);
  const green = quantile(inner, 'green', 0.5);
  const unlikeMargin = (other: Sample): number =>
    soften(
      Math.abs(other.warmth - warmth) + Math.abs(other.green - green) + Math.abs(other.level - level) / 3,
      0.07,
    );
  const roughness = mean(inner, (each, i) =>
    soften(Math.abs(each.level - inner[(i + 1) % inner.length].level), 0.06),
  );
  const brighter = mean(inner, (each, i) => soften(each.level - outer[i].level, 0.03));
  const dimness = Math.max(0, white - level);
  const unlikePaper = Math.max(soften(Math.hypot(warmth, green), 0.3), soften(dimness, 0.5));
  const printInside = printOf(bodyOf(sample, corners, GRID)) / GRID ** 2;
  const printOutside = printOf(printed.filter(({ x, y }) => !holds(corners, [x, y], 0))) / WHOLE_GRID ** 2;
  return (
    // A page has an even margin, unlike what lies outside it.
    8.4 * mean(outer, unlikeMargin) -
    3.5 * mean(inner, unlikeMargin) -
    13 * roughness +
    // Most pages are brighter than their ground, and those that are not white have print.
    3.3 * brighter -
    1.5 * soften(dimness, 0.3) +
    1.6 * soften(printInside, 0.08) -
    5.2 * unlikePaper * (1 - soften(printInside, 0.03)) -
    // What has print around it is likely to be a picture or a shaded table, the more so if it is darker.
    (3.1 * printOf(far)) / far.length -
    11.3 * Math.max(0, -brighter) * soften(printOutside, 0.01)
  );
}

/** The log-odds that its outline gives, among all of `quads`. */
function outlineOdds(size: Size, { corners, support, overshoot, divider }: Quad, quads: Quad[]): number {
  const { skew, tilt } = shapeOf(corners, size);
  const area = areaOf(corners);
  const around = quads.filter(
    (other) =>
      areaOf(other.corners) > 1.06 * area && corners.every((corner) => holds(other.corners, corner, 2)),
  );
  return (
    // The sides lie on edges, which end at the corners.
    9.2 * mean(support, (share) => share) +
    6.1 * Math.min(...support) -
    14.4 * overshoot -
    3.7 * divider -
    // It is a rectangle that faces the camera.
    6.5 * soften(skew, 0.06) -
    4.5 * tilt * tilt +
    // It is large, and within no other good one.
    2.2 * Math.log(area / (size.width * size.height)) -
    2.8 * Math.max(0, ...around.map(({ score }) => score - 2))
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
    ({ print, level, warmth, green }) =>
      print > 0 && level > white - 0.5 && Math.abs(warmth) + Math.abs(green) < 0.15,
  );
  const odds = quads.map(
    (quad) => outlineOdds(thumbnail, quad, quads) + colourOdds(sample, quad.corners, { white, printed }),
  );
  return quads[odds.indexOf(Math.max(NO_PAGE, ...odds))];
}
