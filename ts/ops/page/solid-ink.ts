// Tells solid ink from shadow. Both are dark and wide, but ink starts abruptly, is darker or lies within the page,
// and has no print that is darker still.
import type { GrayImage } from '../../base/pixels';
import type { Steps } from '../../base/tasks';

// A dark area is ink if it starts by falling to `ratio` of the paper beside it, and has at most `share` of the
// image. One that reaches the image's border counts as all of it.
const KINDS_OF_INK = [
  { ratio: 0.32, share: 1 },
  { ratio: 0.45, share: 0.99 },
  { ratio: 0.62, share: 0.02 },
];

// In cells. The gaps between light letters on a dark band look like small areas with print.
const MIN_PRINTED_AREA = 1000;

const MIN_SHADED_PAPER = 40;

/** Whether one in a hundred of an area's cells is clearly darker than its lowest level. */
function hasPrint(members: Int32Array, levels: Uint8Array, cells: Uint8Array): boolean {
  let [lowest, printed] = [255, 0];
  for (let i = 0; i < members.length; i++) lowest = Math.min(lowest, levels[members[i]]);
  for (let i = 0; i < members.length; i++) if (cells[members[i]] < 0.75 * lowest - 6) printed++;
  return members.length >= MIN_PRINTED_AREA && printed > members.length / 100;
}

/**
 * Gives areas of ink in `levels` the level of the paper around them. `brightest` holds each cell's brightest
 * neighbour, and `cells` its level before the print was wiped off.
 */
export function* liftSolidInk(
  { data: levels, width, height }: GrayImage,
  brightest: Uint8Array,
  cells: Uint8Array,
): Steps<void> {
  const area = width * height;
  const members = new Int32Array(area);
  for (const { ratio, share } of KINDS_OF_INK) {
    yield;
    // For each cell that has been reached, the level of the paper that it was reached from.
    const paper = new Uint8Array(area);
    for (let seed = 0; seed < area; seed++) {
      if (levels[seed] >= ratio * brightest[seed] || paper[seed]) continue;
      let count = 0;
      let isOpen = false;
      const reach = (i: number, from: number): void => {
        if (paper[i]) return;
        if (levels[i] < ratio * brightest[i]) {
          // A mark within a shadow is an area of its own, or it would be dropped with the shadow.
          if (brightest[i] > MIN_SHADED_PAPER && brightest[i] < (ratio + 0.15) * paper[from]) return;
          paper[i] = brightest[i];
        } else if (levels[i] <= 1.25 * levels[from] + 4 && levels[i] < (ratio + 0.15) * paper[from]) {
          paper[i] = paper[from];
        } else return;
        members[count++] = i;
      };
      reach(seed, seed);
      for (let next = 0; next < count; next++) {
        const at = members[next];
        const x = at % width;
        if (x > 0) reach(at - 1, at);
        if (x < width - 1) reach(at + 1, at);
        if (at >= width) reach(at - width, at);
        if (at < area - width) reach(at + width, at);
        isOpen ||= x === 0 || x === width - 1 || at < width || at >= area - width;
      }
      if ((isOpen ? area : count) > share * area || hasPrint(members.subarray(0, count), levels, cells))
        continue;
      for (let next = 0; next < count; next++) levels[members[next]] = paper[members[next]];
    }
  }
}
