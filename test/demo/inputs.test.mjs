import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { fixturePath } from '../support/fixtures.mjs';
import { cameraFlags, PORTRAIT, writeClip } from '../scenes/camera-clip.mjs';
import { asPng, blank, eventually, expectNear, JARGON, numbersIn, photoPath, useDemo } from './driver.mjs';

const open = useDemo(async (folder) => {
  const clip = join(folder, 'clip.y4m');
  await writeClip(clip);
  return cameraFlags(clip);
});

const STREET_CLIP = new URL('../../demo/samples/street.webm', import.meta.url);

describe('photos', () => {
  test('a transparent one is shown as it is analysed, on white', async () => {
    const demo = await open('pyramid');
    const star = '<svg width="200" height="200"><path d="M100 40l35 110-92-68h114l-92 68z"/></svg>';
    await demo.pick('Source', await asPng('star.png', sharp(Buffer.from(star))));
    await demo.resultOn('star.png');
    expect(numbersIn((await demo.visit('Corners')).summary)[0]).toBeGreaterThan(0);
    const [ground, artwork] = await demo.page.locator('#picture').evaluate((canvas) =>
      [0.4, 0].map((up) => {
        const y = canvas.height / 2 - up * Math.min(canvas.width, canvas.height);
        return [...canvas.getContext('2d').getImageData(canvas.width / 2, y, 1, 1).data];
      }),
    );
    expect(ground[3]).toBe(255);
    expect(ground[0] - artwork[0]).toBeGreaterThan(120);
  });

  test('one of 48 megapixels is shrunk once, in the worker, and no control touches it again', async () => {
    // Notes the most pixels that the page's own thread ever draws or decodes at once.
    function watchPixels() {
      window.mostPixels = 0;
      const note = ({ width = 0, height = 0 }) =>
        (window.mostPixels = Math.max(window.mostPixels, width * height));
      for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
        const { drawImage } = prototype;
        prototype.drawImage = function (image, ...place) {
          note(image);
          drawImage.call(this, image, ...place);
        };
      }
    }
    const demo = await open('corners', { before: watchPixels });
    const input = await sharp(photoPath('astronaut')).resize(2000).toBuffer();
    const buffer = await blank(8000, 6000).composite([{ input }]).jpeg().toBuffer();
    await demo.pick('Source', { name: 'large.jpg', mimeType: 'image/jpeg', buffer });
    const { summary } = await demo.resultOn('large.jpg · 8,000×6,000, shrunk to 2,048×1,536');
    expect(numbersIn((await demo.slide('Threshold', 'End')).summary)[0]).toBeLessThan(numbersIn(summary)[0]);
    expect(await demo.page.evaluate(() => window.mostPixels)).toBe(2048 * 1536);
  });

  test('bad ones get a plain message, their names stay text, and nothing is lost', async () => {
    const demo = await open('hog');
    const name = '<img src=x onerror=alert(1)>';
    const expectMessage = async (words) => {
      await eventually(() => demo.page.innerText('#message')).toContain(words);
      expect(await demo.text('message')).not.toMatch(JARGON);
    };
    const notPixels = Buffer.from('not pixels');
    // The starts of MP4 files, as boxes of a size and a type.
    const mp4 = (...boxes) => Buffer.from(['\0\0\0\x10ftypisom\0\0\0\0', ...boxes].join(''), 'latin1');
    for (const [mimeType, buffer, words] of [
      ['image/heic', notPixels, 'not a picture that this browser can open. Try a JPEG, PNG or WebP.'],
      [
        'image/png',
        readFileSync(photoPath('box')).subarray(0, 20),
        'cut short or damaged. Copy or download it again.',
      ],
      ['video/x-msvideo', notPixels, 'not a video that this browser can play. Try an MP4 or WebM.'],
      [
        'video/mp4',
        mp4('\0\x10\0\0mdat', 'frames'),
        'cut short: its end is missing. Copy or download it again.',
      ],
      [
        'video/mp4',
        mp4('\0\0\0\x08moov'),
        'damaged, or has no picture that this browser can decode. Try another video.',
      ],
    ]) {
      await demo.pick('Source', { name, mimeType, buffer });
      await expectMessage(`“${name}” is ${words}`);
      expect((await demo.result()).summary).toMatch(/values$/);
    }
    await demo.pick('Source', await asPng('wide.png', blank(20_000, 2)));
    await expectMessage('“wide.png” is too large');
    await demo.pick('Source', await asPng(name, blank(1, 1)));
    await expectMessage('This picture is too small');

    await demo.visit('Tracking');
    await demo.pick('Targets', await asPng(name, blank(1, 1)));
    await expectMessage(`“${name}” has too little detail`);
    await demo.resultOn('AstronautGraffitiCoffee');
    await demo.pick('Targets', { name, mimeType: 'image/png', buffer: readFileSync(photoPath('box')) });
    await eventually(() => demo.text('detail')).toBe(name);
    expect(await demo.page.locator('main img').count()).toBe(0);
  });
});

describe('a pair of photos', () => {
  test('is asked for one by one, or dropped together, and is no other view’s', async () => {
    const demo = await open('pyramid');
    await demo.drop(photoPath('box'), photoPath('camera'));
    await demo.resultOn('box.png');
    expect(await demo.text('message')).toBe('“Source” takes one file, so only “box.png” is used.');
    expect((await demo.visit('Alignment')).summary).toBe('Aligned');

    await demo.drop(photoPath('box'));
    expect((await demo.resultOn('box.png')).summary).toBe('Now choose the second photo');
    await demo.pick('Second photo', photoPath('chelsea'));
    expect((await demo.resultOn('chelsea.png')).summary).toBe('No alignment');

    // The matrix of this pair puts two corners of the first photo past the horizon.
    await demo.drop(fixturePath('alignment/leuvenB.jpg'), fixturePath('alignment/leuvenA.jpg'));
    const { summary, rows } = await demo.resultOn('leuvenB.jpg', 'leuvenA.jpg');
    expect(summary).toBe('Aligned');
    expect(await demo.text('reference-name')).toBe('leuvenB.jpg');
    const outline = rows.map((row) => row.slice(2));
    for (const [i, [x, y]] of outline.entries()) {
      const [[ax, ay], [bx, by]] = [outline.at(i - 2), outline.at(i - 1)];
      expect((bx - ax) * (y - by) - (by - ay) * (x - bx), 'clockwise').toBeGreaterThan(0);
      expectNear([x], [375], 377);
      expectNear([y], [281], 283);
    }
  });
});

describe('videos', () => {
  test('one stays paused through “This frame” and other views', async () => {
    const demo = await open('alignment');
    const clip = fixturePath('street-640x480.webm');
    await demo.pick('Second photo', clip);
    await demo.resultOn('street-640x480.webm · 640×480');
    await demo.press('Pause');
    await demo.press('This frame');
    expect((await demo.resultOn('Frame 1')).summary).toBe('Aligned');
    await demo.visit('Pyramid');
    await demo.visit('Alignment');
    expect(await demo.text('pause')).toBe('Play');
  });

  test('one that is cut short stops with a message, and a whole one starts again', async () => {
    const countEnds = () => {
      const { play } = HTMLMediaElement.prototype;
      window.restarts = 0;
      HTMLMediaElement.prototype.play = function () {
        window.restarts += this.ended;
        window.video = this;
        return play.call(this);
      };
    };
    const demo = await open('pyramid', { before: countEnds });
    const whole = readFileSync(STREET_CLIP);
    await demo.pick('Source', {
      name: 'cut.webm',
      mimeType: 'video/webm',
      buffer: whole.subarray(0, whole.length / 6),
    });
    await eventually(() => demo.text('message')).toMatch(/^“cut.webm” is cut short/);
    expect(await demo.text('pause')).toBe('Play');
    await demo.press('Play');
    expect([await demo.text('message'), await demo.text('pause')]).toEqual(['', 'Pause']);

    // At a cut, Firefox jumps to the end and WebKit stands still.
    await demo.pick('Source', { name: 'whole.webm', mimeType: 'video/webm', buffer: whole });
    await demo.resultOn('whole.webm');
    for (const mishap of [{ currentTime: 60 }, { playbackRate: 0 }]) {
      await demo.page.waitForFunction(() => window.video.currentTime > 0.2);
      await demo.page.evaluate((change) => void Object.assign(window.video, change), mishap);
      await eventually(() => demo.text('message')).toMatch(/^“whole.webm” is cut short/);
      await demo.press('Play');
    }

    await demo.pick('Source', fixturePath('anamorphic.webm'));
    await eventually(() => demo.page.evaluate(() => window.restarts)).toBeGreaterThan(1);
    expect([await demo.text('message'), await demo.text('pause')]).toEqual(['', 'Pause']);
  });
});

describe('the camera', () => {
  function keepTracks() {
    const { getUserMedia } = MediaDevices.prototype;
    window.tracks = [];
    MediaDevices.prototype.getUserMedia = async function (constraints) {
      const stream = await getUserMedia.call(this, constraints);
      const [track] = stream.getTracks();
      window.tracks.push(Object.assign(track, { facing: constraints.video.facingMode }));
      return stream;
    };
  }

  const openCamera = async (view) => {
    const demo = await open(view, { permissions: ['camera'], before: keepTracks });
    const cameras = () =>
      demo.page.evaluate(() => window.tracks.map((it) => `${it.facing} ${it.readyState}`));
    return { demo, cameras };
  };

  test('stays stopped once stopped, faces the way that each view needs, and never runs unseen', async () => {
    const { demo, cameras } = await openCamera('pyramid');
    await demo.press('Camera');
    expect((await demo.resultOn('Camera · 768×800')).detail).toMatch(/^768×800 · 384×400/);
    expect(await demo.text('code-needs')).toMatch(/^It needs a camera/);
    const copy = await demo.openShownCode();
    await eventually(async () => (await copy.result()).text).toMatch(/^768×800 · 384×400/);
    await copy.page.addInitScript(() => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('None.', 'NotFoundError'));
    });
    await copy.page.reload();
    await eventually(async () => (await copy.result()).text).toBe('This page needs a camera. None.');
    await copy.page.close();
    await demo.press('Stop camera');
    expect(await cameras()).toEqual(['environment ended']);

    const [[, x, y, width, height]] = (await demo.visit('Faces')).rows;
    const { left, top, side } = PORTRAIT;
    expectNear([x + width / 2, y + height / 2], [left + 0.44 * side, top + 0.22 * side], 12);
    expect(await cameras()).toEqual(['environment ended']);
    await demo.press('Start camera');
    await eventually(() => demo.text('pause')).toBe('Stop camera');
    await demo.visit('Pyramid');
    await eventually(() => demo.text('pause')).toBe('Stop camera');
    expect(await cameras()).toEqual(['environment ended', 'user ended', 'environment live']);

    await demo.visit('Tracking');
    expect(await demo.text('source-name')).toMatch(/^Prints on a desk/);
    expect((await cameras())[2]).toBe('environment ended');
  });

  test('takes a target from a frame, announces once, and is released when it is left', async () => {
    const { demo, cameras } = await openCamera('tracking');
    await demo.press('Camera');
    await demo.resultOn('Camera');
    await eventually(() => demo.text('detail')).toBe('Astronaut');
    const announced = await demo.page.evaluateHandle(
      () => document.querySelector('[role=status]').firstChild,
    );
    const rows = await demo.text('rows');
    await eventually(() => demo.text('rows')).not.toBe(rows);
    expect(await announced.evaluate((node) => node.isConnected)).toBe(true);

    await demo.press('This frame');
    await eventually(() => demo.text('detail')).toBe('Frame 1');
    await demo.page.evaluate(() => window.tracks[0].dispatchEvent(new Event('ended')));
    expect(await demo.text('message')).toMatch(/^The camera stopped/);
    expect(await demo.text('pause')).toBe('Start camera');

    // One that opens after the visitor has moved on is released too.
    await demo.page.evaluate(() =>
      ['#use-camera', '#use-sample'].map((id) => document.querySelector(id).click()),
    );
    await eventually(cameras).toEqual(['environment ended', 'environment ended']);
  });

  test('denied or missing, it gets a plain message and the sample stays', async () => {
    const demo = await open('pyramid');
    await demo.button('Source', 'Camera').click();
    await eventually(() => demo.page.innerText('#message')).toMatch(/^The camera is not allowed\./);

    await demo.page.evaluate(() => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException('', 'NotFoundError'));
    });
    await demo.button('Source', 'Camera').click();
    await eventually(() => demo.page.innerText('#message')).toMatch(/^No camera was found\./);
    expect(await demo.button('Source', 'Sample').getAttribute('aria-pressed')).toBe('true');
    expect((await demo.result()).summary).toBe('4 levels');
  });
});
