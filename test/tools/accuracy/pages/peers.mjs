// Two other scanners for browsers, with their defaults, in Chromium.
/* global cv, canvasOf */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium } from '../../../support/engines.mjs';
import { serve } from '../../../support/server.mjs';

const SCRIPTS = ['opencv.js', 'jscanify.js'].map((file) => `<script src="/jscanify/src/${file}"></script>`);

/** Each runs in the page, and gives the corners clockwise, or nothing. */
const FINDERS = {
  async scanic(url) {
    const { scanDocument } = await import('/scanic/dist/scanic.js');
    const { success, corners } = await scanDocument(await canvasOf(url));
    return success && ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'].map((name) => corners[name]);
  },
  async jscanify(url) {
    const [scanner, image] = [new globalThis.jscanify(), cv.imread(await canvasOf(url))];
    const contour = scanner.findPaperContour(image);
    const corners = contour && scanner.getCornerPoints(contour);
    image.delete();
    return ['topLeft', 'topRight', 'bottomRight', 'bottomLeft'].map((name) => corners?.[`${name}Corner`]);
  },
};

function defineCanvasOf() {
  globalThis.canvasOf = async (url) => {
    const bitmap = await createImageBitmap(await (await fetch(url)).blob());
    const { width, height } = bitmap;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d').drawImage(bitmap, 0, 0);
    return canvas;
  };
}

/**
 * `finders` has, by name, a function from a photo's file to `{ corners }` or `null`. It is empty unless the peers were installed
 * in `folder`.
 */
export async function openPeers(folder) {
  const packages = join(folder, 'node_modules');
  if (!existsSync(packages)) return { finders: {}, close() {} };
  const [server, browser] = await Promise.all([serve(packages), launchChromium()]);
  const tab = await browser.newPage();
  await tab.goto(server.origin + server.add('text/html', SCRIPTS.join('')));
  await tab.waitForFunction(() => Boolean(cv.Mat));
  await tab.evaluate(defineCanvasOf);

  const asFinder = (inPage) => async (file) => {
    const points = await tab.evaluate(inPage, server.add('image/jpeg', readFileSync(file)));
    if (!points || !points.every(Boolean)) return null;
    return { corners: { x: points.map(({ x }) => x), y: points.map(({ y }) => y) } };
  };
  return {
    finders: Object.fromEntries(Object.entries(FINDERS).map(([name, inPage]) => [name, asFinder(inPage)])),
    close: () => browser.close().finally(server.close),
  };
}
