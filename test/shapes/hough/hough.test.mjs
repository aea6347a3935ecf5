import { describe, expect, test } from 'vitest';
import { makeImage } from '../../image/reference/basics.mjs';
import { CIRCLE_KINDS, circleScene, judgeCircles } from '../../scenes/shapes/circles.mjs';
import { judgeLines, LINE_KINDS, lineScene } from '../../scenes/shapes/lines.mjs';
import { useVision } from '../../support/backends.mjs';
import { expectRefusal } from '../../support/refusal.mjs';
import { edgesOf, openCvCircles, openCvLines } from './opencv.mjs';

const [vision, scalar] = [useVision('wasm-simd'), useVision('wasm')];

// OpenCV's settings are the best that test/tools/accuracy/shapes.mjs finds.
test.each([
  {
    call: 'houghLines',
    kinds: LINE_KINDS,
    draw: (kind, seed) => lineScene(kind, seed).then((scene) => ({ ...scene, image: edgesOf(scene) })),
    judge: judgeLines,
    theirs: (image) => openCvLines(image, { threshold: 40, minLength: 40, maxGap: 5, rho: 1, degrees: 0.25 }),
  },
  {
    call: 'houghCircles',
    kinds: CIRCLE_KINDS,
    draw: circleScene,
    judge: judgeCircles,
    theirs: (image) =>
      openCvCircles(image, {
        method: 'HOUGH_GRADIENT_ALT',
        blur: 7,
        dp: 2,
        minDist: 10,
        param1: 50,
        param2: 0.9,
      }),
  },
])('$call finds as much as OpenCV.js, with no more false ones, alike on both builds', async (job) => {
  // Ours less theirs.
  const surplus = { found: 0, wrong: 0 };
  for (const [i, kind] of Object.keys(job.kinds).entries()) {
    const { image, truth } = await job.draw(kind, 500 + i);
    const shapes = await vision[job.call](image);
    expect(await scalar[job.call](image), kind).toEqual(shapes);
    const [ours, theirs] = [shapes, job.theirs(image)].map((found) => job.judge(found, truth));
    for (const key in surplus) surplus[key] += ours[key] - theirs[key];
  }
  expect(surplus.found).toBeGreaterThanOrEqual(0);
  expect(surplus.wrong).toBeLessThanOrEqual(0);
});

describe('houghLines', () => {
  // Row 20 has two strokes, 20 pixels apart. Row 60 has a dot in every tenth column, and row 90 a short stroke.
  const isOn = (x, y) =>
    x >= 10 &&
    x < 190 &&
    ((y === 20 && (x < 110 || x >= 130)) || (y === 60 && x % 10 === 0) || (y === 90 && x < 22));
  const image = makeImage(200, 100, (x, y) => (isOn(x, y) ? 255 : 0));

  test.each([
    [{}, ['10-109 at 20', '130-189 at 20']],
    [{ minLength: 70 }, ['10-109 at 20']],
    [{ minLength: 10 }, ['10-109 at 20', '130-189 at 20', '10-21 at 90']],
    [{ threshold: 61 }, ['10-109 at 20']],
    [{ threshold: 30, maxGap: 19 }, ['10-109 at 20', '130-189 at 20']],
    [{ threshold: 30, maxGap: 20 }, ['10-189 at 20']],
    [{ threshold: 15, maxGap: 9 }, ['10-180 at 60', '10-109 at 20', '130-189 at 20']],
    [{ region: { x: 120, y: 10, width: 50, height: 30 } }, ['130-169 at 20']],
  ])('obeys %j', async (options, expected) => {
    const segments = await vision.houghLines(image, options);
    expect(segments.map(({ x1, x2, y1 }) => `${x1}-${x2} at ${Math.round(y1)}`)).toEqual(expected);
  });
});

describe('houghCircles', () => {
  // A disc inside a ring, and a small disc.
  const levelAt = (x, y) => {
    const out = Math.hypot(x - 100, y - 100);
    return out < 30 || Math.abs(out - 70) < 2 || Math.hypot(x - 240, y - 60) < 12 ? 200 : 40;
  };
  const image = makeImage(300, 200, levelAt);
  const [small, disc, ring] = ['240, 60: 12', '100, 100: 30', '100, 100: 70'];

  test.each([
    [{}, [small, disc, ring]],
    [{ minRadius: 50 }, [ring]],
    [{ minRadius: 20, maxRadius: 40 }, [disc]],
    [{ minDistance: 5 }, [small, expect.stringMatching(/^100, 100: [37]0$/)]],
    [{ region: { x: 200, y: 30, width: 90, height: 90 } }, [small]],
    [{ maxSide: 200 }, [small, disc, ring]],
  ])('obeys %j', async (options, expected) => {
    const circles = (await vision.houghCircles(image, options)).sort((a, b) => a.radius - b.radius);
    expect(circles.map(({ x, y, radius }) => `${x.toFixed()}, ${y.toFixed()}: ${radius.toFixed()}`)).toEqual(
      expected,
    );
  });
});

test.each([
  ['houghLines', { threshold: 1 }],
  ['houghLines', { minLength: -1 }],
  ['houghLines', { maxGap: NaN }],
  ['houghCircles', { minRadius: 30, maxRadius: 20 }],
  ['houghCircles', { maxRadius: 0 }],
  ['houghCircles', { minDistance: '5' }],
])('%s refuses %j by name', async (call, options) => {
  await expectRefusal(
    vision[call](makeImage(9, 9, Math.max), options),
    `options.${Object.keys(options)[0]} must`,
  );
});
