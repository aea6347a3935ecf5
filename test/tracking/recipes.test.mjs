// Runs the augmented reality recipes as written, in Chromium.
/* global sample, blob, video, draw, warnings */
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { useProject } from '../docs/project.mjs';
import { samplesIn } from '../docs/samples.mjs';
import { mappedCorners } from '../geometry/reference/projective.mjs';
import { grayPhoto } from '../support/fixtures.mjs';
import { poster } from '../scenes/tracking/artwork.mjs';
import { place, shoot } from '../scenes/tracking/camera.mjs';

const [cube, outline, store, catalogue] = samplesIn('docs/recipes/augmented-reality.md').map(
  ({ code }) => code,
);
const project = useProject();
const background = await grayPhoto('street', { width: 400, height: 300 });
const targets = [poster(1), poster(2)];

const png = ({ data, width, height }) =>
  sharp(data, { raw: { width, height, channels: 1 } })
    .png()
    .toBuffer();

/** The box that the cube's eight corners fill: left, top, right and bottom. */
function cubeBox(placement) {
  const { rotation: r, position } = place(targets[0], background, placement);
  const focal = 200 / Math.tan((65 * Math.PI) / 360);
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => {
    const [u, v, w] = [i & 1 ? 0.2 : -0.2, i & 2 ? 0.2 : -0.2, i & 4 ? 0.4 : 0];
    const [x, y, z] = position.map(
      (at, row) => at + r[3 * row] * u + r[3 * row + 1] * v + r[3 * row + 2] * w,
    );
    return [199.5 - (focal * x) / z, 149.5 + (focal * y) / z];
  });
  return [Math.min, Math.max].flatMap((extreme) =>
    [0, 1].map((axis) => extreme(...corners.map((corner) => corner[axis]))),
  );
}

/** Runs in the page: the same box of what three.js has drawn. */
function drawnBox() {
  const context = new OffscreenCanvas(400, 300).getContext('2d');
  context.drawImage(document.querySelector('canvas'), 0, 0);
  const { data } = context.getImageData(0, 0, 400, 300);
  const [xs, ys] = [new Set(), new Set()];
  for (let i = 0; i < 400 * 300; i++) {
    if (data[4 * i + 3] === 0) continue;
    xs.add(i % 400);
    ys.add(Math.floor(i / 400));
  }
  return xs.size > 0 ? [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)] : null;
}

const PLACEMENTS = [
  { width: 200, tilt: 40, axis: 20, spin: 10, x: 180, y: 170 },
  { width: 160, tilt: -35, axis: 80, spin: -30, x: 250, y: 130 },
];

/** Runs in the page: plays a canvas as a camera would. `draw(name)` chooses its picture. */
async function startCamera() {
  const camera = Object.assign(document.createElement('canvas'), { width: 400, height: 300 });
  const context = camera.getContext('2d');
  let picture;
  globalThis.draw = async (name) => void (picture = await createImageBitmap(await blob(name)));
  await draw('0.png');
  setInterval(() => context.drawImage(picture, 0, 0), 100);
  globalThis.video = Object.assign(document.createElement('video'), {
    muted: true,
    srcObject: camera.captureStream(),
  });
  await document.body.appendChild(video).play();
  globalThis.warnings = [];
  console.warn = (warning) => void warnings.push(warning.code);
}

/** Runs in the page: for one update, the video has no frame. */
function dropFrame() {
  video.requestVideoFrameCallback = (callback) => {
    delete video.requestVideoFrameCallback;
    video.requestVideoFrameCallback(async () => {
      const stream = video.srcObject;
      video.srcObject = null;
      await callback();
      video.srcObject = stream;
      await video.play();
    });
  };
}

/** Shows the poster, drops a frame, moves the poster and takes it away. `read` must then give `wanted`, or null. */
async function expectFollowed(page, start, read, wanted) {
  const frames = [
    ...PLACEMENTS.map((placement) => shoot(background, [{ target: targets[0], ...placement }])),
    background,
  ];
  for (const [i, frame] of frames.entries()) project.write({ [`${i}.png`]: await png(frame) });
  project.write({ 'poster.png': await png(targets[0]) });
  await page.evaluate(startCamera);
  await page.evaluate(start);

  const poll = (inPage) => expect.poll(() => page.evaluate(inPage), { timeout: 30_000 });
  const within2 = (placement) => wanted(placement).map((at) => expect.closeTo(at, -0.6));
  await poll(read).toEqual(within2(PLACEMENTS[0]));
  await page.evaluate(dropFrame);
  await poll(() => warnings).toContain('invalid-source');
  await page.evaluate(() => draw('1.png'));
  await poll(read).toEqual(within2(PLACEMENTS[1]));
  await page.evaluate(() => draw('2.png'));
  await poll(read).toBeNull();
}

test('the cube stands on the poster, also after a rejected frame, and goes with it', async () => {
  for (const name of ['three.module.js', 'three.core.js'])
    project.write({ [name]: readFileSync(`node_modules/three/build/${name}`) });
  const page = await project.openModule(cube.replace("'three'", "'/three.module.js'"), '<canvas></canvas>');
  const start = async () => {
    const canvas = document.querySelector('canvas');
    // three.js gets this context, whose picture can be read at any time.
    canvas.getContext('webgl2', { preserveDrawingBuffer: true });
    await sample.showCube(await blob('poster.png'), video, canvas);
  };
  await expectFollowed(page, start, drawnBox, cubeBox);
  expect(page.workers()).toHaveLength(1);
});

test('so does the outline', async () =>
  expectFollowed(
    await project.openModule(outline, '<svg><polygon /></svg>'),
    async () => sample.trackPoster(await blob('poster.png'), video, document.querySelector('polygon')),
    () =>
      document
        .querySelector('polygon')
        .getAttribute('points')
        ?.match(/[\d.]+/g)
        ?.map(Number) ?? null,
    (placement) => mappedCorners(place(targets[0], background, placement).matrix, targets[0]).flat(),
  ));

test('targets that were stored by Node are told apart in a page', async () => {
  for (const [i, target] of targets.entries()) {
    project.write({ [`target${i}.png`]: await png(target) });
    await project.runInNode(store, `target${i}.png`, `${i}.target`);
  }
  project.write({
    'frame.png': await png(shoot(background, [{ target: targets[1], width: 200, tilt: 20 }])),
  });
  const page = await project.openModule(catalogue);
  const seen = await page.evaluate(async () =>
    (await sample.openCatalogue(['0.target', '1.target']))(await blob('frame.png')),
  );
  expect(seen.map(({ url, pose }) => [url, pose.modelView[14]])).toEqual([
    ['1.target', expect.closeTo(-1.57, 1)],
  ]);
});
