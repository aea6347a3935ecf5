// Installs a browser for the tests unless there is one.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.mjs';

if (!findChromium()) {
  const command =
    process.getuid?.() === 0 && existsSync('/etc/debian_version')
      ? 'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium'
      : 'npx playwright-core install --no-shell chromium';
  console.log(`No Chromium or Chrome was found, and CHROME_BIN is not set. Installing one: ${command}`);
  execSync(command, { stdio: 'inherit' });
}
