// What the samples of today's manual must give. Earlier manuals share these checks, by heading, so a recipe that comes
// to be used in another way takes a new heading.
/* global sample, blob */
import { readFileSync } from 'node:fs';
import { createVision } from 'ocellus';
import { expect, test } from 'vitest';
import { cascadeXml, FACE, isFace, peopleIn, shootAll } from '../scenes/manual.mjs';
import { fixturePath, stored } from '../support/fixtures.mjs';
import { decode } from '../support/rgb.mjs';
import { newChecks, outputOf } from './check-samples.mjs';

const [CHECKS, section] = newChecks();
export { CHECKS };

const { face } = stored('models');
const SMALL = await shootAll(false);

section('Find faces', ['html'], ({ project, atEachSize }, html) => {
  atEachSize('in %s, on a page that is opened from the disk', async (_, { portrait }) => {
    const page = await project.openPage(html, { fromDisk: true });
    await page.waitForFunction(() => document.querySelector('input').onchange);
    await page.setInputFiles('input', { name: 'me.jpg', mimeType: 'image/jpeg', buffer: portrait.file });
    expect(await outputOf(page)).toBe('Faces: 1.');
  });
});

section('React and Next.js', ['js', 'js'], ({ project, isEarlier }, hook, unitTest) => {
  test('the hook renders on a server, and starts nothing there', async () => {
    project.write({ 'package.json': '{ "type": "module" }', 'use-faces.js': hook });
    const html = await project.runInNode(`
      import { createElement } from 'react';
      import { renderToString } from 'react-dom/server';
      import { useFaces } from './use-faces.js';
      console.log(renderToString(createElement(() => Object.keys(useFaces('a photo')).length)));`);
    expect(html).toBe('0\n');
  });

  // Earlier manuals did not promise this.
  if (!isEarlier) {
    test('a start that failed is tried again for the next photo', async () => {
      const retry = `// @vitest-environment jsdom
      import { renderHook, waitFor } from '@testing-library/react';
      import { expect, test, vi } from 'vitest';
      import { useFaces } from './use-faces.js';
      const outcomes = vi.hoisted(() => [
        () => Promise.reject({ code: 'unsupported' }),
        async () => ({ detect: () => Promise.reject({ code: 'disposed' }) }),
        async () => ({ detect: async () => [] }),
      ]);
      vi.mock('ocellus/worker', () => ({ createWorkerVision: () => outcomes.shift()() }));
      test('retries', async () => {
        const { result, rerender } = renderHook(useFaces);
        for (const expected of [{ error: { code: 'unsupported' } }, { error: { code: 'disposed' } }, { faces: [] }]) {
          rerender({});
          await waitFor(() => expect(result.current).toEqual(expected));
        }
      });`;
      project.write({ 'use-faces.test.js': retry });
      expect(await project.runVitest()).toMatchObject({ numPassedTests: 1, numFailedTests: 0 });
    });
  }

  test('its unit test passes', async () => {
    project.write({ 'use-faces.test.js': unitTest, 'portrait.jpg': SMALL.portrait.file });
    expect(await project.runVitest()).toMatchObject({ numPassedTests: 1, numFailedTests: 0 });
  });
});

section('Use your own cascade or HOG model', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('on %s', async (_, { portrait, street }) => {
    project.write({
      'cascade.xml': cascadeXml(face),
      'hog.yml': readFileSync(fixturePath('golden/hog-people.yml')),
      'portrait.jpg': portrait.file,
      'street.jpg': street.file,
    });
    const page = await project.openModule(code);
    const [faces, people] = await page.evaluate(async () => [
      await sample.findByCascade(await blob('portrait.jpg')),
      await sample.findByHog(await blob('street.jpg')),
    ]);
    expect(faces.map((box) => isFace(box, portrait.scale))).toEqual([true]);
    expect(peopleIn(people, street.scale)).toEqual([0, 1, 2]);
  });
});

section('Train a detector for your own object', ['js', 'js'], ({ project, atEachSize }, inPage, inNode) => {
  /** The portrait with its face, and two photos with none. */
  function writeExamples({ portrait, street, poster }) {
    project.write({ 'portrait.jpg': portrait.file, 'street.jpg': street.file, 'poster.jpg': poster.file });
    const [x, y, width, height] = Object.values(FACE).map((length) => length * portrait.scale);
    return { 'portrait.jpg': [{ x, y, width, height }], 'street.jpg': [], 'poster.jpg': [] };
  }

  atEachSize('a page learns a face from %s, and shows its progress', async (_, shot) => {
    const labels = writeExamples(shot);
    project.write({ 'small.jpg': SMALL.portrait.file });
    const page = await project.openModule(inPage, '<progress></progress>');
    const [faces, progress] = await page.evaluate(async (labels) => {
      const examples = Object.entries(labels).map(async ([name, boxes]) => ({
        source: await blob(name),
        boxes,
      }));
      await sample.learn(await Promise.all(examples));
      return [await sample.find(await blob('small.jpg')), document.querySelector('progress').value];
    }, labels);
    expect([faces.map((box) => isFace(box, 1)), progress]).toEqual([[true], 1]);
  });

  test('Node writes a model that finds it', async () => {
    project.write({ 'labels.json': JSON.stringify(writeExamples(SMALL)) });
    await project.runInNode(inNode);
    const model = JSON.parse(project.read('model.json'));
    const faces = await (await createVision()).detect(await decode(SMALL.portrait.file), model);
    expect(faces.map((box) => isFace(box, 1))).toEqual([true]);
  });
});

section('Keep the page responsive with a worker', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('on %s', async (_, { portrait }) => {
    project.write({ 'portrait.jpg': portrait.file });
    const page = await project.openModule(code);
    const faces = await page.evaluate(async () => sample.findFaces(await blob('portrait.jpg')));
    expect(faces.map((box) => isFace(box, portrait.scale))).toEqual([true]);
    expect(page.workers()).toHaveLength(1);
  });
});

section('Node with sharp', ['js'], ({ project, atEachSize }, code) => {
  atEachSize('on %s', async (_, { portrait }) => {
    project.write({ 'portrait.jpg': portrait.file });
    const faces = JSON.parse(await project.runInNode(code, 'portrait.jpg'));
    expect(faces.map((box) => isFace(box, portrait.scale))).toEqual([true]);
  });
});

section('Content Security Policy', ['html', 'js'], ({ project, atEachSize }, html, app) => {
  atEachSize('on %s', async (_, { portrait }) => {
    project.write({ 'app.js': app, 'photo.jpg': portrait.file });
    const page = await project.openPage(html);
    expect(await outputOf(page)).toBe('Faces: 1.');
    expect(page.workers().map((worker) => worker.url())).toEqual([
      expect.stringMatching(/\/worker-thread\.js$/),
    ]);
  });
});

section('Offline and WebView bundles', ['js', 'html'], ({ project, atEachSize }, pack, html) => {
  atEachSize('on %s', async (_, { portrait }) => {
    project.write({ 'cascade.xml': cascadeXml(face), 'photo.jpg': portrait.file });
    await project.runInNode(pack);
    expect(await outputOf(await project.openPage(html, { fromDisk: true }))).toBe('Found: 1.');
  });
});
