import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/**
 * @param {string[]} names
 * @returns {string | undefined} The first of these programs that is on PATH.
 */
export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** @returns {string | undefined} CHROME_BIN, else a Chromium or Chrome on PATH, else Playwright's own. */
export function findChromium() {
  const installed = findOnPath(['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']);
  return process.env.CHROME_BIN || installed || [chromium.executablePath()].find((path) => existsSync(path));
}
