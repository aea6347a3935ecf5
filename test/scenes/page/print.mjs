// Flat documents to photograph: RGB pixels of made-up print, which needs no font.

/** Proportions, and the radius of the corners as a share of the width. */
const SHAPES = {
  sheet: (pick) => ({ aspect: pick([210 / 297, 8.5 / 11, 8.5 / 14, 297 / 210, 1]), radius: 0 }),
  card: (pick) => ({ aspect: pick([85.6 / 54, 3.5 / 2]), radius: pick([0, 0.037, 0.037]) }),
  receipt: (pick) => ({ aspect: pick([1 / 2, 1 / 2.7, 1 / 3.5, 1 / 5]), radius: 0 }),
};
export const KINDS = Object.keys(SHAPES);

/** Draws from a source of numbers from 0 up to 1. */
export function dice(random) {
  return {
    between: (low, high) => low + (high - low) * random(),
    pick: (items) => items[Math.floor(random() * items.length)],
    chance: (share) => random() < share,
  };
}

export function blankImage(width, height, colour) {
  const data = new Uint8ClampedArray(3 * width * height);
  for (let i = 0; i < data.length; i++) data[i] = colour[i % 3];
  return { data, width, height };
}

/** Pixels that the rectangle covers in part are blended. */
export function fillRect({ data, width, height }, left, top, across, down, colour) {
  const cover = (at, start, length) => Math.min(at + 1, start + length) - Math.max(at, start);
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, top + down); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, left + across); x++) {
      const share = cover(x, left, across) * cover(y, top, down);
      for (let c = 0, i = 3 * (y * width + x); c < 3; c++, i++) data[i] += share * (colour[c] - data[i]);
    }
  }
}

export function strokeRect(image, left, top, across, down, pen, colour) {
  for (const y of [top, top + down - pen]) fillRect(image, left, y, across, pen, colour);
  for (const x of [left, left + across - pen]) fillRect(image, x, top, pen, down, colour);
}

/** A line of letters, each some of the strokes of a seven-segment digit. */
export function writeLine(image, { chance }, left, top, length, size, colour, pen = size / 7) {
  const [across, half] = [0.55 * size, size / 2];
  for (let x = left; x + across < left + length; x += 0.8 * size) {
    if (chance(0.15)) continue;
    for (const y of [0, half - pen / 2, size - pen]) {
      if (chance(0.55)) fillRect(image, x, top + y, across, pen, colour);
    }
    for (const y of [0, half]) {
      if (chance(0.7)) fillRect(image, x, top + y, pen, half, colour);
      if (chance(0.6)) fillRect(image, x + across - pen, top + y, pen, half, colour);
    }
  }
}

/** Each fills a block of the page. */
const BLOCKS = {
  text(image, roll, { left, top, across, down, size, ink }) {
    for (let y = top; y + size < top + down; y += 1.7 * size) {
      writeLine(image, roll, left, y, across * (roll.chance(0.7) ? 1 : roll.between(0.3, 1)), size, ink);
    }
  },
  table(image, roll, block) {
    const { left, top, across, down, size, ink } = block;
    if (roll.chance(0.4)) fillRect(image, left, top, across, down, [190, 200, 210]);
    const [rows, columns] = [Math.ceil(down / (3 * size)), roll.pick([1, 3, 5])];
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const [x, y] = [left + (column * across) / columns, top + (row * down) / rows];
        strokeRect(image, x, y, across / columns, down / rows, size / 10, ink);
        writeLine(image, roll, x + size, y + size / 2, (roll.between(0, 0.7) * across) / columns, size, ink);
      }
    }
  },
  box: (image, roll, { left, top, across, down, size, ink }) =>
    strokeRect(image, left, top, across, down, size * roll.between(0.1, 0.6), ink),
  picture(image, roll, { left, top, across, down }) {
    const colour = () => [0, 1, 2].map(() => roll.between(10, 170));
    const wide = across * roll.pick([0.35, 0.6, 1]);
    fillRect(image, left, top, wide, down, colour());
    for (let i = roll.pick([0, 12]); i > 0; i--) {
      const [x, y] = [left + roll.between(0, 0.7) * wide, top + roll.between(0, 0.7) * down];
      fillRect(image, x, y, 0.3 * wide, 0.3 * down, colour());
    }
  },
  space() {},
};

/** A document whose longer side has `length` pixels. `paper` is its colour, unless it is a coloured card. */
export function printDocument(roll, kind, length, paper) {
  const { aspect, radius } = SHAPES[kind](roll.pick);
  const [width, height] = [Math.min(1, aspect), Math.min(1, 1 / aspect)].map((side) =>
    Math.round(side * length),
  );
  const isColoured = kind === 'card' && roll.chance(0.4);
  const colour = isColoured ? paper.map((level) => level * roll.between(0.15, 0.9)) : paper;
  const image = blankImage(width, height, colour);
  const ink = Array(3).fill(colour[1] < 110 ? 235 : roll.between(15, 70));
  const size = length * (kind === 'card' ? roll.between(0.03, 0.05) : roll.between(0.009, 0.018));
  const margin = Math.min(width, height) * roll.between(0.04, 0.12);

  if (kind !== 'receipt' && roll.chance(0.2)) {
    strokeRect(image, margin / 2, margin / 2, width - margin, height - margin, size / 4, ink);
  }
  if (kind !== 'receipt' && roll.chance(kind === 'card' ? 0.4 : 0.08)) {
    fillRect(image, 0, roll.pick([0, margin]), width, height * roll.between(0.08, 0.2), [40, 70, 150]);
  }
  const blocks = kind === 'receipt' ? ['text', 'text', 'space'] : ['text', 'text', ...Object.keys(BLOCKS)];
  for (let top = margin; top < height - margin - 2 * size;) {
    const down = Math.min(height - margin - top, height * roll.between(0.1, 0.6));
    const block = { left: margin, top, across: width - 2 * margin, down, size, ink };
    BLOCKS[roll.pick(blocks)](image, roll, block);
    top += down + size;
  }
  return { ...image, radius: radius * width };
}
