// Checks the examples of a call. Every error names the example, and the box.
import { VisionError } from '../../base/errors';
import type { Rect, Size } from '../../base/rectangles';
import { anything, fields, refuse, type Rule } from '../../base/rules';
import { graySource, type SourceArgument } from '../../runtime/arguments';
import { rectRule } from '../../runtime/options';

const MAX_EXAMPLES = 1000;
export const MAX_BOXES = 2000;
/** In pixels. A smaller box has too few to show a shape. */
const LEAST_SHORTER_SIDE = 8;
const LEAST_LONGER_SIDE = 16;
/** The most that a box's longer side may be over its shorter. */
const MAX_ELONGATION = 16;
/** The most that a box's aspect may be over the usual one, or under it. Beyond that no window overlaps it by half. */
const MAX_ASPECT_RATIO = 2;
/** The share of a box's width, and of its height, that may lie outside its photo. */
const MAX_OVERHANG = 0.2;

const nameOf = (example: number, box: number): string => `examples[${example}].boxes[${box}]`;
const sizeText = ({ width, height }: Size): string => `${+width.toFixed(1)}×${+height.toFixed(1)}`;
const aspectOf = ({ width, height }: Size): number => width / height;

/** The median of the boxes' widths over their heights. */
export const usualAspect = (boxes: Rect[]): number =>
  Float64Array.from(boxes, aspectOf).sort()[(boxes.length - 1) >> 1];

function refuseBox(name: string, fault: string): never {
  throw new VisionError('invalid-argument', `${name} ${fault}.`);
}

function listOf<Item>(item: Rule<Item>, expected: string, limit: number): Rule<Item[]> {
  return (value, name) => {
    if (!Array.isArray(value)) refuse(name, expected, value);
    if (value.length <= limit) return Array.from(value, (each, i) => item(each, `${name}[${i}]`));
    throw new VisionError(
      'too-large',
      `${name} has ${value.length} entries; the limit is ${limit}. Pass fewer.`,
    );
  };
}

const boxRule: Rule<Rect> = (value, name) => {
  const box = rectRule(value, name);
  const [shorter, longer] = [Math.min(box.width, box.height), Math.max(box.width, box.height)];
  if (shorter < LEAST_SHORTER_SIDE || longer < LEAST_LONGER_SIDE) {
    const least = `${LEAST_LONGER_SIDE} pixels one way and ${LEAST_SHORTER_SIDE} the other`;
    refuseBox(name, `is too small, at ${sizeText(box)}: a box needs ${least}`);
  }
  if (longer > MAX_ELONGATION * shorter) {
    refuseBox(name, `is too thin, at ${sizeText(box)}: one side may be ${MAX_ELONGATION} times the other`);
  }
  return box;
};

function checkShapes(boxes: Rect[][]): void {
  const usual = usualAspect(boxes.flat());
  boxes.forEach((own, example) =>
    own.forEach((box, i) => {
      if (Math.max(aspectOf(box) / usual, usual / aspectOf(box)) <= MAX_ASPECT_RATIO) return;
      refuseBox(
        nameOf(example, i),
        `has another shape than the rest: it is ${sizeText(box)}, and their width is about ` +
          `${+usual.toFixed(2)} times their height. Train a model for each shape`,
      );
    }),
  );
}

/** Gives the source and the boxes of each example. */
export function checkExamples(given: unknown): { sources: SourceArgument[]; boxes: Rect[][] } {
  const example = fields({ source: anything, boxes: listOf(boxRule, 'an array of boxes', MAX_BOXES) });
  const examples = listOf(example, 'an array of { source, boxes }', MAX_EXAMPLES)(given, 'examples');
  const boxes = examples.map((each) => each.boxes);
  const count = boxes.flat().length;
  if (count === 0) throw new VisionError('invalid-argument', 'examples must have at least one box.');
  if (count > MAX_BOXES) {
    throw new VisionError(
      'too-large',
      `examples have ${count} boxes; the limit is ${MAX_BOXES}. Pass fewer.`,
    );
  }
  checkShapes(boxes);
  return { sources: examples.map(({ source }, i) => graySource(source, `examples[${i}].source`)), boxes };
}

/** For when the size of an example's photo is known. */
export function checkInside(boxes: Rect[], photo: Size, example: number): void {
  const overhang = (start: number, length: number, side: number): number =>
    (Math.max(0, -start) + Math.max(0, start + length - side)) / length;
  boxes.forEach((box, i) => {
    const { x, y, width, height } = box;
    if (Math.max(overhang(x, width, photo.width), overhang(y, height, photo.height)) <= MAX_OVERHANG) return;
    refuseBox(
      nameOf(example, i),
      `lies outside its photo, which is ${sizeText(photo)}: it is ${sizeText(box)} at (${x}, ${y})`,
    );
  });
}
