import { parseCascade, parseHogModel } from 'ocellus/parse';
import { describe, expect, test } from 'vitest';
import { useBrowser } from '../support/backends.mjs';
import { ENGINES } from '../support/engines.mjs';
import { cascadeXml, peopleFile } from './samples.mjs';

const expected = [
  ...['trees', 'old-format'].map(cascadeXml).map(parseCascade),
  parseHogModel(peopleFile('yml')),
];

async function parseSamples() {
  const fetchFixture = (path) => fetch(`/test/fixtures/${path}`);
  return [
    Ocellus.parseCascade(await (await fetchFixture('cascades/trees.xml')).text()),
    Ocellus.parseCascade(await (await fetchFixture('cascades/old-format.xml')).arrayBuffer()),
    Ocellus.parseHogModel(await (await fetchFixture('golden/hog-people.yml')).arrayBuffer()),
  ];
}

describe.each(ENGINES)('%s', (engine) => {
  const browser = useBrowser(engine);

  test('a page parses as Node does', async () => {
    const page = await browser.open({ scripts: ['/dist/parse.min.js'] });
    expect(await page.run(parseSamples)).toEqual(expected);
  });

  test('a worker parses as Node does', async () => {
    const script = `importScripts('/dist/parse.min.js');
      (${parseSamples})().catch(String).then((models) => postMessage(models));`;
    const page = await browser.open({ scripts: [] });
    const ask = (url) => new Promise((resolve) => (new Worker(url).onmessage = ({ data }) => resolve(data)));
    expect(await page.run(ask, browser.server.add('text/javascript', script))).toEqual(expected);
  });
});
