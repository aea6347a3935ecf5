// One known page, and a tilted, shadowed photo of it on a cluttered desk.
import { renderScene } from './photos.mjs';
import { blankImage, fillRect } from './print.mjs';

const [WIDTH, HEIGHT] = [500, 700];

const page = { ...blankImage(WIDTH, HEIGHT, [240, 240, 240]), radius: 0 };
fillRect(page, 50, 60, 150, 150, [20, 20, 20]);
for (let y = 260; y < 640; y += 40) fillRect(page, 50, y, 400 - y / 3, 8, [20, 20, 20]);

export const sheet = () =>
  renderScene(1, {
    page,
    ground: 'cluttered',
    tilt: 0.45,
    angle: 0.3,
    fill: 0.95,
    shadow: true,
    thumb: false,
  });

/** Of a black and white scan of it, in grey or RGBA. An eighth of the page is ink. */
export function shareOfWrongInk({ data, width, height }) {
  const channels = data.length / (width * height);
  let wrong = 0;
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height];
    const printed = page.data[3 * (Math.floor(HEIGHT * y) * WIDTH + Math.floor(WIDTH * x))];
    if (data[channels * i] !== (printed > 128 ? 255 : 0)) wrong++;
  }
  return wrong / (width * height);
}
