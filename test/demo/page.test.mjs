import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { asPng, blank, eventually, numbersIn, photoPath, useDemo, VIEWS } from './driver.mjs';
import { PHONE } from './gestures.mjs';

const open = useDemo();

const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** The texts that leave their box or the screen, or that are broken in the middle of a word. */
function cutTexts() {
  const texts = document.querySelectorAll(
    'nav a, h2, h3, .readout :is(strong, span), button, .panel label, .picker p',
  );
  const isCut = (node) => {
    const range = new Range();
    range.selectNodeContents(node);
    const [text, box] = [range.getBoundingClientRect(), node.getBoundingClientRect()];
    const isBroken = node.matches('nav a') && range.getClientRects().length > 2;
    return (
      isBroken ||
      text.left < box.left - 1 ||
      text.right > Math.min(box.right, innerWidth) + 1 ||
      node.scrollHeight > node.clientHeight + 0.3 * parseFloat(getComputedStyle(node).fontSize)
    );
  };
  return [...texts]
    .filter((node) => node.offsetParent && node.textContent && isCut(node))
    .map((node) => node.textContent);
}

async function expectToFit({ page }, view) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth), view).toBe(
    page.viewportSize().width,
  );
  expect(await page.evaluate(cutTexts), view).toEqual([]);
}

async function expectOnScreen({ page }, locator) {
  const { y, height } = await locator.boundingBox();
  expect(y).toBeGreaterThanOrEqual(0);
  expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
}

describe('the controls', () => {
  test('are kept over Back and a reload, and what they show is what runs', async () => {
    const demo = await open('corners');
    const { page } = demo;
    await demo.slide('Threshold', 'End');
    const { summary, ran } = await demo.choose('wasm');
    const expectKept = async () => {
      expect(await demo.result()).toMatchObject({ summary, ran });
      expect(await page.innerText('.slider')).toMatch(/^Threshold\s+100$/);
      expect(await page.getByRole('slider', { name: 'Threshold' }).inputValue()).toBe('99');
      expect(await page.getByRole('radio', { name: 'wasm', exact: true }).isChecked()).toBe(true);
    };
    await page.getByRole('link', { name: 'Licence' }).click();
    await page.waitForURL(/LICENSE/);
    await page.goBack();
    await expectKept();
    await page.reload();
    await expectKept();
  });

  test('show each default as its value, in its place, and follow the model', async () => {
    const demo = await open('pyramid');
    const { page } = demo;
    await demo.pick('Source', await asPng('grey.png', blank(64, 48)));
    await demo.resultOn('grey.png');
    await demo.choose('acl-half');
    expect(await page.getByRole('radio', { name: 'replicate' }).isChecked()).toBe(true);
    expect(await demo.text('code')).toContain("pyramid(source, { variant: 'acl-half' })");

    const shown = async () => (await page.locator('.slider span').allTextContents()).join(', ');
    await demo.visit('People');
    expect(await shown()).toBe('3, 1×, 1,920 px');
    await demo.visit('Faces');
    expect(await shown()).toBe('60°, 4, 1×, Full size');
    await demo.choose('LBP');
    expect(await shown()).toBe('45°, 3.5, 1×, 1,280 px');
    expect(await demo.text('code')).toContain('detect(source, Ocellus.models.faceLbp)');
    await demo.slide('Most tilt', 'ArrowLeft');
    expect(await demo.text('code')).toContain('detect(source, Ocellus.models.faceLbp, { tilt: 30 })');
    await page.reload();
    expect(await shown()).toBe('30°, 3.5, 1×, 1,280 px');
    await demo.press('Reset');
    expect(await shown()).toBe('60°, 4, 1×, Full size');
  });

  test('work by keyboard alone, with a ring on what has focus', async () => {
    const demo = await open('corners');
    const { page } = demo;
    const tabTo = async (role, name) => {
      const wanted = page.getByRole(role, { name, exact: true });
      for (let presses = 0; !(await wanted.evaluate((node) => node.matches(':focus'))); presses++) {
        expect(presses, name).toBeLessThan(16);
        await page.keyboard.press('Tab');
      }
      const ring = (node) => getComputedStyle(node.type === 'radio' ? node.parentNode : node).outlineStyle;
      expect(await wanted.evaluate(ring), name).toBe('solid');
    };
    await tabTo('link', 'Pyramid');
    await page.keyboard.press('Enter');
    await demo.resultOn('Cat');

    await tabTo('slider', 'Levels');
    await page.keyboard.press('Home');
    expect((await demo.result()).summary).toBe('1 level');
    await tabTo('switch', 'Show all at one size');
    await tabTo('radio', 'auto');
    await page.keyboard.press('ArrowRight');
    expect((await demo.result()).ran).toBe('Ran on wasm-simd, as you chose.');
    expect(await page.getByRole('status').textContent()).toBe('Gaussian pyramid: 1 level');
  });

  test('a swipe that starts on a slider scrolls the page, and a drag or a tap moves the slider', async () => {
    const demo = await open('corners', PHONE);
    const { page } = demo;
    const slider = page.getByRole('slider', { name: 'Threshold' });
    const session = await page.context().newCDPSession(page);
    const touch = async (share, across, down) => {
      await slider.evaluate((node) => node.scrollIntoView({ block: 'end' }));
      const box = await slider.boundingBox();
      const [x, y] = [box.x + share * box.width, box.y + box.height / 2];
      const send = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', { x, y });
      for (const part of [0.1, 0.3, 0.6, 1, 1])
        await send('touchMove', { x: x + part * across, y: y + part * down });
      await send('touchEnd');
      await demo.result();
      return {
        moved: box.y - (await slider.boundingBox()).y,
        value: numbersIn(await page.innerText('.slider'))[0],
      };
    };
    expect((await touch(0.5, 0, 0)).value).toBeCloseTo(50, -1);
    const { value } = await touch(0.5, -110, 4);
    expect(value).toBeLessThan(25);
    const swipe = await touch(0.8, 6, -120);
    expect(swipe.moved).toBeGreaterThan(50);
    expect([swipe.value, Number(await slider.inputValue()) + 1]).toEqual([value, value]);
  });
});

describe('the library', () => {
  test('is offered from every view, as the files that its code loads', async () => {
    const demo = await open('faces', PHONE);
    const { page } = demo;
    const addressesOf = (selector) =>
      page.locator(selector).evaluateAll((links) => links.map(({ href }) => href));
    const loaded = [...(await demo.text('code')).matchAll(/src="(.*?)"/g)].map(
      ([, path]) => `${new URL(path, page.url())}`,
    );
    expect(loaded).toHaveLength(2);
    expect(await addressesOf('#code-needs a')).toEqual(loaded);
    expect(await demo.text('code-needs')).toMatch(/^It takes a photo or a video file/);

    await page.getByRole('link', { name: 'Get the library' }).tap();
    await eventually(() => page.locator('#get-title:focus').count()).toBe(1);
    await expectOnScreen(demo, page.locator('#get-title'));
    const offered = await addressesOf('a[download]');
    expect(offered.length).toBeGreaterThan(loaded.length);
    for (const address of offered) expect(readFileSync(new URL(address), 'utf8')).toContain('Ocellus');
  });
});

describe('on a phone', () => {
  test('every view fits 390 pixels, with usual and with double-size text', async () => {
    const demo = await open('overview', { ...PHONE, colorScheme: 'dark' });
    const { page } = demo;
    const paper = await page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    expect(Math.max(...paper.match(/\d+/g))).toBeLessThan(40);
    const expectToFitAtBothSizes = async (view) => {
      for (const size of ['175%', '']) {
        await page.evaluate(
          (fontSize) => Object.assign(document.documentElement.style, { fontSize }) && null,
          size,
        );
        await expectToFit(demo, `${view} ${size}`);
      }
    };
    await expectOnScreen(demo, page.getByRole('navigation'));
    await expectToFitAtBothSizes('Overview');
    for (const view of VIEWS) {
      await demo.visit(view, 'tap');
      if (view === 'Pyramid') expect((await demo.slide('Levels', 'End')).detail.split(' · ')).toHaveLength(8);
      if (view === 'Alignment') {
        for (const name of ['First photo', 'Second photo'])
          await expectOnScreen(demo, demo.button(name, 'File…'));
      }
      await expectToFitAtBothSizes(view);
    }

    const name = `${'long'.repeat(50)}.png`;
    await demo.pick('Source', { name, mimeType: 'image/png', buffer: readFileSync(photoPath('box')) });
    await demo.resultOn(name);
    await demo.pick('Source', { name, mimeType: 'image/png', buffer: Buffer.from('not pixels') });
    await eventually(() => demo.text('message')).toContain(name);
    await expectToFitAtBothSizes('long names');
  });

  test('no label covers another or leaves the picture, and nothing moves when all have gone', async () => {
    // Notes where each text of the latest drawing lies.
    function watchTexts() {
      const { prototype } = CanvasRenderingContext2D;
      const { fillText } = prototype;
      window.texts = new Map();
      prototype.fillText = function (text, x, y) {
        const { a: scale, e, f } = this.getTransform();
        const [left, bottom] = [e + scale * x, f + scale * y];
        const right = left + scale * this.measureText(text).width;
        if (this.canvas.id === 'picture')
          window.texts.set(text, { left, right, top: bottom - scale * 11, bottom });
        fillText.call(this, text, x, y);
      };
    }
    const demo = await open('people', { ...PHONE, before: watchTexts });
    // This instance sees four people side by side in the corner, and four in the middle.
    await demo.page.evaluate(() => {
      const { createWorkerVision } = Ocellus;
      window.people = Array.from({ length: 8 }, (_, i) => {
        const [x, y] = i < 4 ? [730 - 12 * i, 0] : [300 + 12 * i, 200];
        return { id: 101 + i, x, y, width: 30, height: 80, score: 5 };
      });
      const createObjectTracker = async () => ({
        update: async () => window.people,
        dispose: async () => {},
      });
      Ocellus.createWorkerVision = async (options) => ({
        ...(await createWorkerVision(options)),
        createObjectTracker,
      });
    });
    const { rows, summary } = await demo.choose('wasm');
    expect(summary).toBe('8 people');
    const texts = await demo.page.evaluate(() => Object.fromEntries(window.texts));
    const labels = rows.map(([id]) => texts[`#${id}`]);
    for (const [i, a] of labels.entries()) {
      expect([a.left >= 0, a.top >= 0, a.right <= 390]).toEqual([true, true, true]);
      const covers = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(labels.slice(0, i).filter(covers)).toEqual([]);
    }

    const places = () => Promise.all(['#pause', '#title'].map((id) => demo.page.locator(id).boundingBox()));
    await demo.press('Play');
    const before = await places();
    await demo.page.evaluate(() => (window.people = []));
    await eventually(() => demo.text('summary')).toBe('0 people');
    expect(await places()).toEqual(before);
  });

  test.each([
    ['upright', PHONE],
    ['sideways', SIDEWAYS],
  ])('held %s, the picture stays in sight of every control', async (_, phone) => {
    const demo = await open('pyramid', phone);
    await expectToFit(demo, 'Pyramid');
    for (const control of await demo.page.locator('.panel input').all()) {
      await control.evaluate((node) => node.scrollIntoView({ block: 'end' }));
      await expectOnScreen(demo, demo.page.locator('#picture'));
      await expectOnScreen(demo, demo.page.locator('#summary'));
    }
  });
});
