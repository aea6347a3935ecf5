import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { cameraFlags, writeGrayClip } from '../scenes/camera-clip.mjs';
import { CORNERS, FRAME, GRATING, LETTER, letterOnDesk } from '../scenes/page/letter.mjs';
import { renderScene } from '../scenes/page/photos.mjs';
import { fixturePath } from '../support/fixtures.mjs';
import { sharpOf } from '../support/rgb.mjs';
import { eventually, expectNear, numbersIn, photoPath, useDemo } from './driver.mjs';
import { downloaded, drag, PHONE } from './gestures.mjs';

const open = useDemo(async (folder) => {
  const clip = join(folder, 'letter.y4m');
  writeGrayClip(clip, FRAME, [await letterOnDesk().greyscale().raw().toBuffer()], 4);
  return cameraFlags(clip);
});

const FORM = fixturePath('alignment/form-bubbles-photo1.jpg');

const handle = (demo, name) => demo.page.getByRole('button', { name: `The ${name} corner` });
const cornersIn = ({ rows }) => rows.flatMap(([, x, y]) => [x, y]);

async function downloadedScan(demo) {
  const { name, path } = await downloaded(demo, 'Download');
  const { data, info } = await sharp(path).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  return { name, path, data, size: [info.width, info.height] };
}

/** How often the grating's middle row goes from light to dark. */
async function barsIn({ path, size: [width] }) {
  const scale = width / LETTER.width;
  const [left, top, length] = [GRATING.x - 30, GRATING.y + GRATING.height / 2, GRATING.width + 60].map((at) =>
    Math.round(scale * at),
  );
  const row = await sharp(path).extract({ left, top, width: length, height: 1 }).greyscale().raw().toBuffer();
  return row.filter((level, i) => level < 128 && row[i - 1] >= 128).length;
}

describe('with a camera', () => {
  test('a letter is captured by itself, with all the detail of 4K, and so it is by the code', async () => {
    const demo = await open('scanner', { permissions: ['camera'] });
    await demo.press('Camera');
    await eventually(() => demo.text('source-name')).toBe('Camera · 3,840×2,160');
    await eventually(() => demo.text('pause')).toBe('Scan another');
    const result = await demo.result();
    expectNear(cornersIn(result), CORNERS.flat(), 8);
    const scan = await downloadedScan(demo);
    expect(scan.size).toEqual(numbersIn(result.detail));
    expectNear(scan.size, [LETTER.width, LETTER.height], 20);
    expect(await barsIn(scan)).toBe(GRATING.width / GRATING.period);

    const copy = await demo.openShownCode();
    await eventually(() => copy.page.textContent('output')).toMatch(/^The page has/);
    expectNear((await copy.result()).sizes[0], scan.size, 12);
  });

  /** A camera that shows what `film(picture, blur)` last named. */
  function scriptCamera() {
    const canvas = Object.assign(document.createElement('canvas'), { width: 640, height: 360 });
    const context = canvas.getContext('2d');
    window.film = async (base64, blur = 0) => {
      const picture = await createImageBitmap(await (await fetch(`data:;base64,${base64}`)).blob());
      context.filter = `blur(${blur}px)`;
      context.drawImage(picture, 0, 0);
    };
    context.fillRect(0, 0, canvas.width, canvas.height);
    setInterval(() => context.clearRect(0, 0, 1, 1), 100);
    window.widths = [];
    MediaDevices.prototype.getUserMedia = async ({ video }) => {
      window.widths.push(video.width);
      return (window.stream = canvas.captureStream());
    };
  }

  test('a blurred page is not captured, and no button moves on a phone as pages come and go', async () => {
    const demo = await open('scanner', { ...PHONE, before: scriptCamera });
    const letter = (await letterOnDesk().resize(640).png().toBuffer()).toString('base64');
    const film = (blur) => demo.page.evaluate((shown) => window.film(...shown), [letter, blur]);
    const places = () =>
      demo.page
        .locator('.actions button, #title')
        .evaluateAll((nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
    const expectState = async (summary, button) => {
      await eventually(() => demo.text('summary')).toBe(summary);
      expect(await demo.text('pause')).toBe(button);
      expect(await places(), summary).toEqual(before);
    };
    const before = await places();

    await demo.press('Camera');
    await expectState('No page in sight', 'Capture');
    await film(3);
    await expectState('Blurred', 'Capture');
    // Longer than a sharp page is held before it is captured.
    await demo.page.waitForTimeout(1200);
    await expectState('Blurred', 'Capture');
    await film(0);
    await expectState('Page found', 'Scan another');
    expect(await demo.page.evaluate(() => window.stream.active)).toBe(false);

    await demo.page.getByRole('switch', { name: 'Capture when steady' }).uncheck();
    await demo.press('Scan another');
    await demo.page.evaluate(() => scrollTo(0, 0));
    await expectState('Steady and sharp', 'Capture');
    expect(await handle(demo, 'top left').isVisible()).toBe(false);
    await demo.press('Capture');
    await expectState('Page found', 'Scan another');

    // A running camera is opened anew for a view that needs less of it.
    await demo.press('Scan another');
    await eventually(() => demo.text('pause')).toBe('Capture');
    await demo.visit('Pyramid');
    await eventually(() => demo.page.evaluate(() => window.widths)).toEqual([8192, 8192, 8192, 1280]);
  });
});

describe('with a photo', () => {
  test('corners move by mouse and keyboard, the page turns, and the download and the code agree', async () => {
    const demo = await open('scanner');
    await demo.pick('Source', FORM);
    const found = await demo.resultOn('form-bubbles');
    const [left, top, right, , ...rest] = cornersIn(found);
    const [first, second] = await Promise.all(
      ['top left', 'top right'].map((name) => handle(demo, name).boundingBox()),
    );
    const scale = (right - left) / (second.x - first.x);

    await drag(demo, handle(demo, 'top left'), [0.5, 0.5], { by: [20, 30] });
    expectNear(cornersIn(await demo.result()).slice(0, 2), [left + 20 * scale, top + 30 * scale], 3);
    await demo.page.keyboard.press('Tab');
    await demo.page.keyboard.press('Shift+ArrowLeft');
    await demo.page.keyboard.press('ArrowRight');
    const moved = await demo.result();
    expect(moved.summary).toBe('Your corners');
    expect(cornersIn(moved)[2]).toBeLessThan(right - 20);
    expect(cornersIn(moved).slice(4)).toEqual(rest);

    await demo.press('Turn');
    const size = numbersIn((await demo.choose('Black and white')).detail);
    expect(size).toEqual(numbersIn(moved.detail).reverse());
    const scan = await downloadedScan(demo);
    expect([scan.name, scan.size, new Set(scan.data).size]).toEqual(['scan.png', size, 2]);

    const copy = await demo.openShownCode();
    await copy.pick(FORM);
    const url = await copy.page.evaluate(() => document.querySelector('canvas').toDataURL());
    const copied = await sharp(Buffer.from(url.split(',')[1], 'base64'))
      .removeAlpha()
      .raw()
      .toBuffer();
    expect(copied.equals(scan.data)).toBe(true);
    expect((await copy.pick(photoPath('chelsea'))).text).toMatch(/^No page found.* 300×451 pixels/);

    await demo.press('As found');
    expect((await demo.result()).rows).toEqual(found.rows);
  });

  test('a moved corner keeps the lens that the JPEG names, in the code too', async () => {
    const plain = { kind: 'sheet', ground: 'dark', shadow: false, thumb: false, mat: false };
    // A 75 mm lens, in longer sides of a 4:3 picture. The sheet leans along one side, which tells nothing of the lens.
    const view = { focal: 75 / 34.6, fill: 0.9, tilt: 0.61, axis: 0, angle: 0 };
    const { photo, aspect } = renderScene(3, { ...plain, ...view });
    const jpeg = sharpOf(photo)
      .withExif({ IFD2: { FocalLengthIn35mmFilm: '75' } })
      .jpeg();
    const file = { name: 'leaning.jpg', mimeType: 'image/jpeg', buffer: await jpeg.toBuffer() };
    const demo = await open('scanner');
    await demo.pick('Source', file);
    const found = numbersIn((await demo.resultOn('leaning.jpg')).detail);
    expectNear([found[0] / found[1]], [aspect], 0.03 * aspect);

    await handle(demo, 'top left').press('ArrowRight');
    const { summary, detail } = await demo.result();
    expect(summary).toBe('Your corners');
    expectNear(numbersIn(detail), found, 0.03 * found[1]);
    const copy = await demo.openShownCode();
    expect((await copy.pick(file)).sizes[0]).toEqual(numbersIn(detail));
  });

  test('with no page it starts from the whole photo, and a finger cannot fold it', async () => {
    const demo = await open('scanner', PHONE);
    await demo.pick('Source', photoPath('chelsea'));
    const whole = await demo.resultOn('chelsea');
    expect([whole.summary, ...cornersIn(whole)]).toEqual(['No page found', 0, 0, 451, 0, 451, 300, 0, 300]);
    expect(await downloadedScan(demo)).toMatchObject({ name: 'scan.jpg', size: [451, 300] });

    const { width, height } = await demo.page.locator('.scanner-corners').boundingBox();
    await drag(demo, handle(demo, 'bottom right'), [0.5, 0.5], { by: [-0.8 * width, -0.8 * height] });
    await eventually(() => demo.text('summary')).toBe('Your corners');
    // Of the finger's four steps, the second is the last that leaves the page convex.
    expectNear(cornersIn(await demo.result()).slice(4, 6), [0.6 * 451, 0.6 * 300], 3);
    expect(await demo.page.evaluate(() => scrollY)).toBe(0);
  });

  test('one that is larger than the stage takes is scanned at full size', async () => {
    const demo = await open('scanner');
    const buffer = await letterOnDesk().jpeg({ quality: 90 }).toBuffer();
    await demo.pick('Source', { name: 'letter.jpg', mimeType: 'image/jpeg', buffer });
    const { detail } = await demo.resultOn('letter.jpg');
    const scan = await downloadedScan(demo);
    expect(scan.size).toEqual(numbersIn(detail));
    expect(await barsIn(scan)).toBe(GRATING.width / GRATING.period);
    const letterhead = 3 * (220 * scan.size[0] + 300);
    expect(scan.data[letterhead] - scan.data[letterhead + 1]).toBeGreaterThan(100);
  });
});
