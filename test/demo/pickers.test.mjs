// Where dropped and picked files go.
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { asPng, blank, eventually, photoPath, useDemo } from './driver.mjs';

const open = useDemo();

const [ASTRONAUT, BOX, SCENE, CAT, CAMERA] = ['astronaut', 'box', 'box_in_scene', 'chelsea', 'camera'].map(
  photoPath,
);

describe('a real drag', () => {
  test('is taken wherever and however soon it is let go, and opens no tab', async () => {
    const demo = await open('pyramid');
    const spots = [
      ['#stage', 1],
      ['#stage', 2],
      ['#stage', 3],
      ['#use-camera', 1],
      ['#rows', 2],
      ['#title', 1],
    ];
    for (const [i, [spot, moves]] of spots.entries()) {
      await demo.dropOn(spot, [i % 2 ? CAT : BOX], moves);
      await demo.resultOn(i % 2 ? 'chelsea.png' : 'box.png');
      expect(await demo.page.locator('.dropping').count(), spot).toBe(0);
    }
    expect(demo.page.context().pages()).toHaveLength(1);
  });

  test('lights only the zone that it is over, and none once it has left', async () => {
    const { page } = await open('alignment');
    const session = await page.context().newCDPSession(page);
    const data = { items: [], files: [BOX], dragOperationsMask: 1 };
    const litAfter = async (type, selector) => {
      const { x, y } = selector ? await page.locator(selector).boundingBox() : { x: -50, y: -50 };
      await session.send('Input.dispatchDragEvent', { type, x: x + 9, y: y + 9, data });
      return page.locator('.dropping').evaluateAll((zones) => zones.map(({ id, tagName }) => id || tagName));
    };
    expect(await litAfter('dragEnter', '#stage')).toEqual(['HTML']);
    expect(await litAfter('dragOver', '#reference-file')).toEqual(['reference']);
    expect(await litAfter('dragOver', '#use-file')).toEqual(['source']);
    expect(await litAfter('dragOver')).toEqual([]);
  });

  test('onto a card opens that view with the file', async () => {
    const demo = await open('overview');
    await demo.dropOn('.card[href="#faces"]', [ASTRONAUT]);
    expect((await demo.resultOn('astronaut.png')).summary).toBe('1 face');
  });
});

describe('Tracking’s targets', () => {
  const namesIn = (demo) => () => demo.page.locator('#reference .chip').allTextContents();

  test('are only what lands on their picker, add up, are named in the picture, and can be removed', async () => {
    function watchTexts() {
      const { prototype } = CanvasRenderingContext2D;
      const { fillText } = prototype;
      window.texts = new Set();
      prototype.fillText = function (text, ...place) {
        if (this.canvas.id === 'picture') window.texts.add(text);
        fillText.call(this, text, ...place);
      };
    }
    const demo = await open('tracking', { before: watchTexts });
    const names = namesIn(demo);
    const drawn = () => demo.page.evaluate(() => [...window.texts].sort());
    await eventually(drawn).toEqual(['Astronaut', 'Coffee', 'Graffiti']);
    await demo.press('Remove Graffiti');
    await eventually(names).toEqual(['Astronaut', 'Coffee']);

    await demo.dropOn('#source', [SCENE, CAT]);
    expect((await demo.resultOn('box_in_scene.png')).summary).toBe('No target in sight');
    expect(await demo.text('message')).toBe('“Scene” takes one file, so only “box_in_scene.png” is used.');
    expect(await names()).toEqual(['Astronaut', 'Coffee']);

    // The second comes while the first is still opening.
    await demo.dropOn('#reference', [ASTRONAUT]);
    await demo.dropOn('#reference', [BOX]);
    await eventually(names).toEqual(['astronaut.png', 'box.png']);
    await eventually(drawn).toContain('box.png');
    await demo.pick('Targets', [BOX, CAT]);
    await eventually(names).toEqual(['astronaut.png', 'box.png', 'chelsea.png']);

    await demo.press('Remove box.png');
    await eventually(names).toEqual(['astronaut.png', 'chelsea.png']);
    expect(await demo.page.textContent(':focus')).toBe('Add file…');
    expect((await demo.result()).summary).toBe('No target in sight');
    await demo.press('Remove astronaut.png');
    await eventually(names).toEqual(['chelsea.png']);
    await demo.press('Remove chelsea.png');
    await eventually(names).toEqual(['Astronaut', 'Graffiti', 'Coffee']);
  });

  test('are sought in a photo as often as the copied code seeks them, on a slow device too', async () => {
    const demo = await open('tracking');
    await demo.pick('Scene', await asPng('grey.png', blank(64, 64)));
    await demo.resultOn('grey.png');
    // By this clock, each update takes a second.
    await demo.page.evaluate(() => {
      const { createWorkerVision } = Ocellus;
      window.updates = 0;
      performance.now = () => 1000 * window.updates;
      const tracker = { update: async () => (window.updates++, []), dispose: async () => {} };
      Ocellus.createWorkerVision = async (options) => ({
        ...(await createWorkerVision(options)),
        createMultiTracker: async () => tracker,
      });
    });
    await demo.choose('wasm');
    const [, updates] = (await demo.text('code')).match(/i < (\d+); i\+\+\) sightings/);
    await eventually(() => demo.page.evaluate(() => window.updates)).toBe(Number(updates));
  });

  test('keep the good ones of a pick, and say when there is no more room', async () => {
    const demo = await open('tracking');
    await demo.dropOn('#source', [CAMERA]);
    await demo.resultOn('camera.png');
    const copies = (...names) => Promise.all(names.map((name) => asPng(name, sharp(BOX))));
    await demo.pick('Targets', [
      await asPng('grey', blank(64, 64)),
      ...(await copies('a', 'b', 'c', 'd', 'e')),
    ]);
    await eventually(namesIn(demo)).toEqual(['a', 'b', 'c', 'd', 'e']);
    expect(await demo.text('message')).toMatch(/^“grey” has too little detail/);
    await demo.pick('Targets', await copies('f', 'g'));
    await eventually(namesIn(demo)).toEqual(['a', 'b', 'c', 'd', 'e', 'f']);
    expect(await demo.text('message')).toBe('“Targets” holds 6 pictures at most. Remove one to add another.');
  });
});

describe('a change of back end', () => {
  test.each([
    ['a photo is read', 'pyramid', 'Source', 'read'],
    ['a target is checked', 'tracking', 'Targets', 'prepareTarget'],
  ])('while %s loses nothing', async (_, view, picker, call) => {
    const demo = await open(view);
    // This instance makes that call only once it has been disposed of, which is how a long one ends.
    await demo.page.evaluate((name) => {
      const { createWorkerVision } = Ocellus;
      Ocellus.createWorkerVision = async (options) => {
        Ocellus.createWorkerVision = createWorkerVision;
        const vision = await createWorkerVision(options);
        const held = (...args) =>
          new Promise((resolve) => (window.release = () => resolve(vision[name](...args))));
        return { ...vision, [name]: held, dispose: () => vision.dispose().then(window.release) };
      };
    }, call);
    await demo.choose('wasm-simd');
    await demo.pick(picker, BOX);
    await eventually(() => demo.page.evaluate(() => !!window.release)).toBe(true);
    await demo.choose('wasm');
    expect((await demo.resultOn('box.png')).ran).toMatch(/^Ran on wasm,/);
    expect(await demo.text('message')).toBe('');
  });
});
