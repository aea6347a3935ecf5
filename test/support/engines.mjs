// Three browser engines behind one interface: `newTab()` gives `{ goto(url), evaluate(expression), close() }`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { findChromium, findOnPath } from '../../.ci/chromium.mjs';

/** CI names all three, and runs under `xvfb-run`, without which the other two have no WebGL2. */
export const ENGINES = (process.env.OCELLUS_ENGINES ?? 'chromium').split(',');

const SCRIPT_TIMEOUT = 3_600_000;

/** Playwright's own browser object, for tests that click, emulate or take screenshots. */
export function launchChromium(args = []) {
  const offline = ['background-networking', 'component-update', 'sync', 'quic'].map(
    (what) => `--disable-${what}`,
  );
  return chromium.launch({
    executablePath: findChromium(),
    args: [...offline, '--no-first-run', '--enable-unsafe-swiftshader', ...args],
  });
}

/** Playwright gives each page a profile and a window of its own, which takes longer than most tests. */
async function launchChromiumWindow(args) {
  const browser = await launchChromium(args);
  const context = await browser.newContext();
  // This tab keeps the window open between tests.
  await context.newPage();
  return { newPage: () => context.newPage(), close: () => browser.close() };
}

async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  const switchedOff = [
    'toolkit.telemetry.enabled',
    'datareporting.policy.dataSubmissionEnabled',
    'datareporting.healthreport.uploadEnabled',
    'app.update.enabled',
    'app.normandy.enabled',
    'extensions.update.enabled',
    'network.captive-portal-service.enabled',
    'network.connectivity-service.enabled',
  ];
  return launch({
    browser: 'firefox',
    executablePath: findOnPath(['firefox-esr', 'firefox']),
    protocolTimeout: SCRIPT_TIMEOUT,
    extraPrefsFirefox: {
      ...Object.fromEntries(switchedOff.map((name) => [name, false])),
      'network.dns.disabled': true,
    },
  });
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function launchWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { stdio: 'ignore' });
  await once(driver, 'spawn');
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await send('GET', '/status').catch(() => false)); tries++)
    await sleep(100);

  const browserOptions = {
    binary: '/usr/lib/x86_64-linux-gnu/webkit2gtk-4.1/MiniBrowser',
    args: ['--automation', '--autoplay-policy=allow'],
  };
  const alwaysMatch = { 'webkitgtk:browserOptions': browserOptions, timeouts: { script: SCRIPT_TIMEOUT } };
  const session = `/session/${(await send('POST', '/session', { capabilities: { alwaysMatch } })).sessionId}`;
  const goto = (url) => send('POST', `${session}/url`, { url });
  // There is one window, so a new tab replaces the last.
  const tab = {
    goto,
    evaluate: (expression) =>
      send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    close: () => goto('about:blank'),
  };
  return {
    newPage: async () => tab,
    close: () => send('DELETE', session).finally(() => driver.kill()),
  };
}

export async function launch(engine, chromiumArgs) {
  const browser = await { chromium: launchChromiumWindow, firefox: launchFirefox, webkit: launchWebKit }[
    engine
  ](chromiumArgs);
  return { newTab: () => browser.newPage(), close: () => browser.close() };
}
