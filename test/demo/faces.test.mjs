import { describe, expect, test } from 'vitest';
import { eventually, expectNear, photoPath, useDemo } from './driver.mjs';

const open = useDemo();

const ASTRONAUT = photoPath('astronaut');

// Parts of that photo, as x, y, width and height in its 512 × 512 pixels.
const [FACE, BADGE] = [
  [190, 85, 70, 75],
  [130, 320, 70, 70],
];
const EYES_AND_NOSE = [
  [204, 101],
  [247, 104],
  [224, 127],
];

/** Runs in the page, on a canvas that has that photo in its middle. The mean step in red from pixel to pixel. */
function detailIn(canvas, parts) {
  const scale = Math.min(canvas.width, canvas.height) / 512;
  const [left, top] = [canvas.width, canvas.height].map((side) => (side - 512 * scale) / 2);
  return parts.map(([x, y, width, height]) => {
    const place = [left + scale * x, top + scale * y, scale * width, scale * height];
    const pixels = canvas.getContext('2d').getImageData(...place);
    const reds = pixels.data.filter((_, i) => i % 4 === 0);
    const stepAt = (red, i) => (i % pixels.width ? Math.abs(red - reds[i - 1]) : 0);
    return reds.reduce((sum, red, i) => sum + stepAt(red, i), 0) / reds.length;
  });
}

/** Likewise: whether a mark lies within 4 pixels of each point. */
function areMarked(canvas, points) {
  const scale = Math.min(canvas.width, canvas.height) / 512;
  const [left, top] = [canvas.width, canvas.height].map((side) => (side - 512 * scale) / 2);
  return points.map(([x, y]) => {
    const { data } = canvas.getContext('2d').getImageData(left + scale * x - 4, top + scale * y - 4, 9, 9);
    return data.some((red, i) => i % 4 === 0 && data[i + 1] - red > 100);
  });
}

describe('Faces', () => {
  test('marks landmarks, and blurs each face and nothing else, in its code too', async () => {
    const demo = await open('faces');
    await demo.pick('Source', ASTRONAUT);
    await demo.resultOn('astronaut.png');
    const canvases = async () => {
      const copy = await demo.openShownCode();
      expect((await copy.pick(ASTRONAUT)).text).toBe('Faces: 1');
      return [demo.page.locator('#picture'), copy.page.locator('canvas')];
    };
    const before = [];
    for (const canvas of await canvases()) {
      expect(await canvas.evaluate(areMarked, [...EYES_AND_NOSE, BADGE])).toEqual([true, true, true, false]);
      before.push(await canvas.evaluate(detailIn, [FACE, BADGE]));
    }

    await demo.page.getByRole('switch', { name: 'Blur every face' }).check();
    expect((await demo.result()).summary).toBe('1 face');
    for (const [i, canvas] of (await canvases()).entries()) {
      const [face, badge] = await canvas.evaluate(detailIn, [FACE, BADGE]);
      // The sharp face has steps of about 7 levels.
      expect(face).toBeLessThan(1.5);
      expectNear([badge], [before[i][1]], 1);
    }
  });

  test('keeps the number of a portrait that the swinging print hides', async () => {
    // With a clock that races, the sample takes its longest step at every frame, on any machine.
    function hurryClock() {
      let time = 0;
      performance.now = () => (time += 100);
    }
    const demo = await open('faces', { before: hurryClock });
    const [id] = (await demo.result()).rows.find(([, x, y]) => x < 200 && y > 300);
    const ids = async () => (await demo.result()).rows.map((row) => row[0]);
    await demo.press('Play');
    await eventually(ids).not.toContain(id);
    await eventually(ids).toContain(id);
  });
});
