// Colours of the thumbnail in and around a quadrilateral.
import type { Point } from '../../base/matrix';
import { clamp } from '../../base/numbers';
import { squareTo } from '../geometry/four-points';
import { indexAt, type Thumbnail } from './thumbnail';

export interface Tint {
  warmth: number;
  green: number;
}

/** The colour of a pixel in logarithms, so that a shadow lowers `level` and changes nothing else. */
export interface Sample extends Tint {
  x: number;
  y: number;
  level: number;
  /** From 0 to 1: how much of a stroke the closing wiped off here. */
  print: number;
  /** The same for a light stroke and the opening. */
  lightPrint: number;
  /** The level without light print. */
  floor: number;
}

export type Sampler = (x: number, y: number) => Sample;

/** This is added to a level before its logarithm is taken, so that noise in the dark counts for little. */
export const DARK = 20;
export const NEUTRAL = { warmth: 0, green: 0 };

export function samplerOf(thumbnail: Thumbnail): Sampler {
  const { planes, closed, opened, planeStep } = thumbnail;
  const logs = new Float32Array(256).map((_, level) => Math.log(level + DARK));
  return (x, y) => {
    const at = indexAt(thumbnail, x, y);
    const red = logs[closed[at]];
    const green = logs[closed[at + planeStep]];
    const blue = logs[closed[at + 2 * planeStep]];
    const print = clamp(6 * (green - logs[planes[at + planeStep]]) - 0.3, 0, 1);
    return {
      x,
      y,
      level: (red + green + blue) / 3,
      warmth: red - blue,
      green: green - (red + blue) / 2,
      print,
      lightPrint: clamp(3 * (logs[planes[at + planeStep]] - logs[opened[at]]) - 0.6, 0, 1),
      floor: logs[opened[at]],
    };
  };
}

/** Samples along the sides, `offset` pixels outside them. */
export function ringOf(sample: Sampler, corners: Point[], offset: number, count: number): Sample[] {
  const ring: Sample[] = [];
  corners.forEach(([x, y], side) => {
    const [dx, dy] = [corners[(side + 1) % 4][0] - x, corners[(side + 1) % 4][1] - y];
    const aside = offset / Math.hypot(dx, dy);
    for (let i = 1; i <= count; i++) {
      const t = i / (count + 1);
      ring.push(sample(x + t * dx + aside * dy, y + t * dy - aside * dx));
    }
  });
  return ring;
}

/** Samples all over a quadrilateral. Each has a row of its own, so that they do not fall in step with lines of text. */
export function bodyOf(sample: Sampler, corners: Point[], grid: number): Sample[] {
  const [a, b, c, d, e, f, g, h] = squareTo(corners);
  const body: Sample[] = [];
  for (let i = 0; i < grid * grid; i++) {
    const u = ((i % grid) + 0.5) / grid;
    const v = (i + 0.5) / grid ** 2;
    const w = g * u + h * v + 1;
    body.push(sample((a * u + b * v + c) / w, (d * u + e * v + f) / w));
  }
  return body;
}

export function mean<Item>(items: Item[], measure: (item: Item, i: number) => number): number {
  let sum = 0;
  for (let i = 0; i < items.length; i++) sum += measure(items[i], i);
  return sum / items.length;
}

export function quantile(samples: Sample[], measure: (sample: Sample) => number, share: number): number {
  return new Float32Array(samples.map(measure)).sort()[Math.floor(share * samples.length)];
}

/** The median tint. */
export function tintOf(samples: Sample[]): Tint {
  return {
    warmth: quantile(samples, (each) => each.warmth, 0.5),
    green: quantile(samples, (each) => each.green, 0.5),
  };
}

export function tintBetween(a: Tint, b: Tint): number {
  return Math.abs(a.warmth - b.warmth) + Math.abs(a.green - b.green);
}
