// An A4 letter on a desk, as a 4K camera sees it. Among its print is a grating that only a scan with all the detail resolves.
import sharp from 'sharp';

export const FRAME = { width: 3840, height: 2160 };
export const LETTER = { width: 1330, height: 1881 };

/** Its place on the letter, and the distance between its upright bars, in pixels. */
export const GRATING = { x: 200, y: 1500, width: 600, height: 160, period: 6 };

const TURN_DEGREES = 4;

/** Clockwise from the top left. */
export const CORNERS = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
].map(([across, down]) => {
  const [x, y] = [(across * LETTER.width) / 2, (down * LETTER.height) / 2];
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((TURN_DEGREES * Math.PI) / 180));
  return [FRAME.width / 2 + x * cos - y * sin, FRAME.height / 2 + x * sin + y * cos];
});

/** One of sharp's images. The letterhead is red, and in the top left corner. */
export function letterOnDesk() {
  const rect = (x, y, width, height, fill = '#222') =>
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
  const words = Array.from({ length: 200 }, (_, i) =>
    rect(150 + 105 * (i % 10), 450 + 48 * Math.floor(i / 10), 40 + ((i * 37) % 53), 12),
  );
  const { x, y, width, height, period } = GRATING;
  const bars = Array.from({ length: width / period }, (_, i) => rect(x + i * period, y, period / 2, height));
  return sharp(
    Buffer.from(`<svg width="${FRAME.width}" height="${FRAME.height}">
      ${rect(0, 0, FRAME.width, FRAME.height, '#5a4634')}
      <g transform="translate(${CORNERS[0]}) rotate(${TURN_DEGREES})">
        ${rect(0, 0, LETTER.width, LETTER.height, '#eeebe4')}${rect(150, 150, 300, 140, '#c22')}
        ${words.join('')}${bars.join('')}
      </g></svg>`),
  ).removeAlpha();
}
