// Each view opens with its sample and finds what is in it, in every engine. The other files drive Chromium alone.
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { useBrowser } from '../support/backends.mjs';
import { ENGINES } from '../support/engines.mjs';
import { serve } from '../support/server.mjs';
import { eventually, NO_GPU, useBuiltDemo, VIEWS } from './driver.mjs';

const SUMMARIES = {
  Tracking: /^3 of 3 targets$/,
  People: /^[2-9] people$/,
  Faces: /^6 faces$/,
  Scanner: /^Page found$/,
  Alignment: /^Aligned$/,
  Train: /^3 objects$/,
  Filters: /^4 steps$/,
  Corners: /^\d,\d{3} corners$/,
  Pyramid: /^4 levels$/,
  HOG: /^130,536 values$/,
};

const folder = useBuiltDemo();
let server;
beforeAll(async () => void (server = await serve(folder)));
afterAll(() => server?.close());

const textOf = (id) => document.getElementById(id).textContent;
const playOrPause = () => document.getElementById('pause').click();

function readPage() {
  const text = (id) => document.getElementById(id).textContent;
  const [summary, message, ran] = ['summary', 'message', 'ran'].map(text);
  return { title: document.title, summary, message, ran, errors: window.errors };
}

function coloursOnStage() {
  const canvas = document.getElementById('picture');
  const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}

describe.each(ENGINES)('%s', (engine) => {
  const browser = useBrowser(engine, [NO_GPU]);
  let page;
  beforeAll(async () => {
    page = await browser.visit(`${server.origin}/index.html#people`);
    await page.run(() => {
      window.errors = [];
      addEventListener('error', ({ message }) => window.errors.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.errors.push(`${reason}`));
    });
    // All samples then start paused, and leave the processor to the work that is awaited.
    await vi.waitUntil(() => page.run(textOf, 'source-name'), { timeout: 60_000 });
    await page.run(playOrPause);
  });

  test.each(VIEWS)('%s shows a result for its sample', async (view) => {
    await page.run((hash) => void (location.hash = hash), view.toLowerCase());
    await eventually(() => page.run(readPage)).toEqual({
      title: `${view} · Ocellus`,
      summary: expect.stringMatching(SUMMARIES[view]),
      message: '',
      ran: expect.stringMatching(/^Ran on w/),
      errors: [],
    });
    // The stage is clear around the picture, and that of Filters is black and white.
    expect(await page.run(coloursOnStage)).toBeGreaterThan(2);
  });

  test('a sample plays, and its boxes move', async () => {
    await page.run(() => void (location.hash = 'faces'));
    await eventually(() => page.run(textOf, 'summary')).toMatch(SUMMARIES.Faces);
    const before = await page.run(textOf, 'rows');
    await page.run(playOrPause);
    await eventually(() => page.run(textOf, 'rows')).not.toBe(before);
  });
});
