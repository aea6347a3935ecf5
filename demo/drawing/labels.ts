// Names things in a picture, so that no label covers another or leaves the picture.
import type { Rect, Size } from 'ocellus';
import { shortened } from '../page/wording';
import { SHADE, trace, type Pen } from './pen';

// How many labels may pile up above or below a box, before the next is left out.
const MOST_TIERS = 3;

export interface Label {
  text: string;
  ink: string;
  /** What it names. */
  box: Rect;
}

/** Earlier labels get the better places. One that has to stand off is joined to its box by a line. */
export function drawLabels(pen: Pen, labels: Label[], picture: Size): void {
  const placed: (Label & { place: Rect })[] = [];
  for (const label of labels) {
    const text = shortened(label.text);
    const place = placesFor(pen.sizeOfTag(text), label.box, picture, pen.pixel).find((candidate) =>
      placed.every((other) => !overlap(candidate, other.place)),
    );
    if (place) placed.push({ ...label, text, place });
  }
  for (const { place, box, ink } of placed) {
    const x = clamp(place.x + place.width / 2, box.x, box.x + box.width);
    const ends = [place.y, clamp(place.y, box.y, box.y + box.height)];
    pen.stroke(trace(ends.map((y) => [x, y])), ink, 1.5);
  }
  for (const { text, place, ink } of placed) pen.tag(text, [place.x, place.y], { ink: SHADE, paper: ink });
}

/** Best first: above the box and then below it, flush with its left side or its right, and then farther off. */
function placesFor({ width, height }: Size, box: Rect, picture: Size, gap: number): Rect[] {
  const lefts = [box.x - gap, box.x + box.width + gap - width];
  const tops = Array.from({ length: MOST_TIERS }, (_, tier) => [
    box.y - height - tier * (height + gap),
    box.y + box.height + tier * (height + gap),
  ]);
  return tops.flat().flatMap((y) =>
    lefts.map((x) => ({
      x: clamp(x, 0, picture.width - width),
      y: clamp(y, 0, picture.height - height),
      width,
      height,
    })),
  );
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}
